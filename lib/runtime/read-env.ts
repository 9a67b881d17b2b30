import type { z } from 'zod'
import { parseInput } from './parse-input'

/** Reads the environment variables that a schema names. An empty one counts as unset. */
export function readEnv<Schema extends z.ZodType>(schema: Schema): z.output<Schema> {
  return parseInput(schema, Object.fromEntries(Object.entries(process.env).filter(([, value]) => value !== '')))
}
