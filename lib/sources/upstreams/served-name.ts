import { createHash } from 'node:crypto'

const LONGEST = 64
const DIGEST_LENGTH = 8

/** A name that every client accepts. One that had to be altered ends in a digest of the original, so it stays apart from others. */
export function servedName(prefix: string, name: string): string {
  const whole = prefix + name
  const plain = whole.replace(/[^\w-]/g, '_')
  if (plain === whole && whole.length <= LONGEST) return whole
  const digest = createHash('sha256').update(whole).digest('hex').slice(0, DIGEST_LENGTH)
  return `${plain.slice(0, LONGEST - DIGEST_LENGTH - 1)}_${digest}`
}
