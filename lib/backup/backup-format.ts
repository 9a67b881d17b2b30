import { z } from 'zod'

/**
 * A backup is gzipped JSON Lines: a header; for each table a line that names it, and a line for each row; and `END`.
 * A row is an object and any other line an array, so a row can be passed on without being parsed.
 */
export const FORMAT_VERSION = 1

export const END = '["end"]'

export const openingLine = z.tuple([z.literal('countersign-backup'), z.int(), z.unknown()])

export const headerSchema = z.object({
  createdAt: z.string(),
  secret: z.string().min(32),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })),
  checkpoints: z.array(z.string()),
})

export type Header = z.infer<typeof headerSchema>

export const tableLine = z.tuple([z.literal('table'), z.string()])

export type Place = { root: string; dataDir: string }

export type Totals = { tables: number; rows: number }
