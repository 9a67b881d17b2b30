import { createHash } from 'node:crypto'
import { type Db, db } from '@/lib/db/db'
import type { Pruning } from '@/lib/db/generated/client'
import { mac, sameSecret } from '@/lib/runtime/keys'
import type { Head } from '../chain'
import { readDecisionsUnchecked } from '../decisions'
import { ChainBreak, EMPTY } from '../verify/check-link'

// Anyone who can write to the database can add a row or an event that claims a pruning, but not this.
export function pruningMac({ chain, through, head, kept }: Omit<Pruning, 'mac'>): string {
  return mac('pruning', [chain, through, head, kept].join('\n'))
}

async function loadPruning(chain: string, from: Db = db()): Promise<Pruning | null> {
  const row = await from.pruning.findUnique({ where: { chain } })
  return row && sameSecret(row.mac, pruningMac(row)) ? row : null
}

/** The head that a chain's first remaining event follows. */
export async function loadStart(chain: string, from?: Db): Promise<Head> {
  const pruning = await loadPruning(chain, from)
  return pruning ? { seq: Number(pruning.through), head: pruning.head } : EMPTY
}

/** Once their neighbours are gone, no link vouches for the decisions that pruning keeps. This does. */
export async function digestDecisions(chain: string, through: number): Promise<string> {
  const digest = createHash('sha256')
  for await (const { hash } of readDecisionsUnchecked(db(), chain, 0, through)) digest.update(hash)
  return digest.digest('hex')
}

export async function checkKeptDecisions(chain: string): Promise<void> {
  const pruning = await loadPruning(chain)
  if (pruning && pruning.kept !== (await digestDecisions(chain, Number(pruning.through))))
    throw new ChainBreak(
      1,
      `A decision that was kept from the pruned events 1 to ${pruning.through} was altered or removed.`,
    )
}
