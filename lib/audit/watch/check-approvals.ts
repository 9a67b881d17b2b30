import { loadToolsUnchecked } from '@/lib/catalog/load-tools'
import { quarantineTools } from '@/lib/catalog/withdraw-tools'
import { type Db, db } from '@/lib/db/db'
import { change } from '../change'
import { approvalAfter, readDecisionsUnchecked } from '../decisions'
import { raiseAlarm, VERIFIER } from './raise-alarm'

const DETAIL = 'the audit log does not bear out its approval, which was forged, withdrawn or replaced'

type Live = { id: string; liveHash: string; approval: string | null }

/**
 * Quarantines each live tool whose approval is not the one that the log leaves standing. A MAC cannot show this: an
 * old approval that is put back into the database still has a good one. True if all stand.
 */
export async function checkApprovals(tenant: string): Promise<boolean> {
  const fault = await quarantineUnfounded(tenant).catch((error) =>
    // Or one garbled row would switch the check off quietly.
    error instanceof SyntaxError ? 'An approval cannot be read, so none can be checked.' : Promise.reject(error),
  )
  if (fault) await raiseAlarm(tenant, 'approval', fault)
  return fault === null
}

async function quarantineUnfounded(tenant: string): Promise<string | null> {
  const standing = new Map<string, { seq: number; hash: string }>()
  let read = 0
  const findSuspects = async (from: Db): Promise<string[]> => {
    for await (const event of readDecisionsUnchecked(from, tenant, read)) {
      read = event.seq
      if (!('toolId' in event)) continue
      const after = approvalAfter(event)
      if (after === 'granted') standing.set(event.toolId, { seq: event.seq, hash: event.revisionHash })
      if (after === 'ended') standing.delete(event.toolId)
    }
    const tools = await from.$queryRaw<Live[]>`
      SELECT id, "liveHash", approval FROM "Tool" WHERE tenant = ${tenant} AND "liveHash" IS NOT NULL`
    const borneOut = ({ id, liveHash, approval }: Live) =>
      standing.get(id)?.hash === liveHash && standing.get(id)?.seq === JSON.parse(approval ?? '{}').seq
    return tools.filter((tool) => !borneOut(tool)).map(({ id }) => id)
  }

  // Without the lock, a decision in between can make an honest tool look wrong. So suspects are judged again under it.
  if ((await findSuspects(db())).length === 0) return null
  const tools = await change(VERIFIER, tenant, async (current) => {
    const tools = await loadToolsUnchecked(current.db, { id: { in: await findSuspects(current.db) } })
    await quarantineTools(
      current,
      tools.map((tool) => ({ tool, reason: 'tampered', detail: DETAIL })),
    )
    return tools
  })
  if (!tools[0]) return null
  const others = tools.length > 1 ? ` The same holds for ${tools.length - 1} more.` : ''
  return `${tools[0].name} is back in quarantine: ${DETAIL}.${others}`
}
