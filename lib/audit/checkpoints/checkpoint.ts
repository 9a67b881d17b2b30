import { type KeyObject, verify } from 'node:crypto'
import { z } from 'zod'
import type { Head } from '../chain'

const checkpointSchema = z.strictObject({
  type: z.literal('checkpoint'),
  chain: z.string().regex(/^[a-z0-9_-]+$/),
  size: z.int().min(0),
  head: z.string().regex(/^[0-9a-f]{64}$/),
  at: z.iso.datetime(),
  keyId: z.int().min(1),
  /** Only at the close of an export: the event that it must start with, so that its start cannot be cut off either. */
  first: z.int().min(1).optional(),
  signature: z.string().regex(/^[0-9a-f]{128}$/),
})

/** A signed statement that a chain had `size` events, the last with the hash `head`. */
export type Checkpoint = z.infer<typeof checkpointSchema>

export type Statement = Omit<Checkpoint, 'type' | 'signature'>

export function signedText({ chain, size, head, at, keyId, first }: Statement): Buffer {
  return Buffer.from(['countersign-checkpoint-1', chain, size, head, at, keyId, first ?? ''].join('\n'))
}

export function isSignedBy(checkpoint: Checkpoint, key: KeyObject): boolean {
  return verify(null, signedText(checkpoint), key, Buffer.from(checkpoint.signature, 'hex'))
}

export function parseCheckpoint(text: string): Checkpoint | null {
  try {
    return checkpointSchema.parse(JSON.parse(text))
  } catch {
    return null
  }
}

export const headOf = ({ size, head }: Checkpoint): Head => ({ seq: size, head })
