import { createPublicKey } from 'node:crypto'
import { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { system } from '@/lib/access/actor'
import type { Checkpoint } from '@/lib/audit/checkpoints/checkpoint'
import { getPublicKeys } from '@/lib/audit/checkpoints/signing-keys'
import { exportLog } from '@/lib/audit/export-log'
import { verifyExport } from '@/lib/audit/verify/verify-export'

export const OPERATOR = system('test')

export async function exportLines(chain: string, range: object = {}) {
  return (await text((await exportLog(OPERATOR, chain, range)).bytes)).trimEnd().split('\n')
}

export const closingOf = (lines: string[]): Checkpoint => JSON.parse(lines.at(-1)!)

/** With the running instance's keys, unless others are given. */
export async function verifyLines(
  lines: string[],
  { witnesses, pem }: { witnesses?: Checkpoint[]; pem?: string } = {},
) {
  const keys = (pem ?? (await getPublicKeys())).split(/(?=-----BEGIN)/).map((block) => createPublicKey(block))
  return verifyExport(Readable.from([Buffer.from(`${lines.join('\n')}\n`)]), keys, witnesses)
}
