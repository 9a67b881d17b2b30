import { system } from '@/lib/access/actor'
import { change } from '@/lib/audit/change'
import { keyOf, loadDefinitionsUnchecked, loadToolsUnchecked } from '@/lib/catalog/load-tools'
import type { Approval, RevisionRecord, ToolRecord } from '@/lib/catalog/tool-record'
import { quarantineTools } from '@/lib/catalog/withdraw-tools'
import { db } from '@/lib/db/db'
import type { Prisma } from '@/lib/db/generated/client'
import type { Definition } from '@/lib/definition/definition'
import { isSignedOff } from '@/lib/review/approval'
import { log } from '@/lib/runtime/log'
import type { Gate } from './gate'

/** A tool whose live revision has been checked against its hash and its approval's MAC. */
export type LiveTool = ToolRecord & {
  servedName: string
  live: RevisionRecord
  approval: Approval
  definition: Definition
}

const LIVE = {
  liveHash: { not: null },
  servedName: { not: null },
  kind: { not: 'imported' },
} satisfies Prisma.ToolWhereInput
const PAGE = 250

export async function loadLiveTool(gate: Gate, servedName: string): Promise<LiveTool | undefined> {
  if (!gate.tools.has(servedName)) await loadInto(gate, { servedName })
  return gate.tools.get(servedName)
}

export function loadAllLiveTools(gate: Gate): Promise<void> {
  gate.complete ??= loadMissing(gate).catch((error) => {
    gate.complete = undefined
    throw error
  })
  return gate.complete
}

async function loadMissing(gate: Gate): Promise<void> {
  const rows = await db().tool.findMany({
    where: { tenant: gate.tenant, ...LIVE },
    select: { id: true, servedName: true },
  })
  const ids = rows.filter(({ servedName }) => !gate.tools.has(servedName as string)).map(({ id }) => id)
  for (let at = 0; at < ids.length; at += PAGE) await loadInto(gate, { id: { in: ids.slice(at, at + PAGE) } })
}

async function loadInto(gate: Gate, where: Prisma.ToolWhereInput): Promise<void> {
  const tools = await loadToolsUnchecked(db(), { tenant: gate.tenant, AND: [LIVE, where] })
  const keyFor = (tool: ToolRecord) => ({ toolId: tool.id, hash: tool.liveHash as string })
  const definitions = await loadDefinitionsUnchecked(db(), tools.map(keyFor))
  const refusals = await db().review.findMany({
    where: { toolId: { in: tools.map(({ id }) => id) }, decision: { in: ['reject', 'revoke', 'park'] } },
    select: { toolId: true, hash: true, decision: true, eventSeq: true },
  })
  // A genuine approval that is put back after a reviewer withdrew it has a valid MAC.
  const isWithdrawn = ({ id, liveHash, approval }: ToolRecord) =>
    refusals.some(
      (row) =>
        row.toolId === id &&
        row.eventSeq > (approval?.seq ?? 0) &&
        (row.decision !== 'reject' || row.hash === liveHash),
    )

  for (const tool of tools) {
    const definition = definitions.get(keyOf(keyFor(tool)))
    if (definition && isSignedOff(tool, definition) && !isWithdrawn(tool))
      gate.tools.set(tool.servedName as string, { ...tool, definition } as LiveTool)
    else await quarantineForged(tool)
  }
}

async function quarantineForged({ id, tenant, round }: ToolRecord): Promise<void> {
  await change(system('gate'), tenant, async (current) => {
    const tools = await loadToolsUnchecked(current.db, { id, round })
    // Nothing is found if a reviewer merely got in between the two reads.
    if (tools.length === 0) return
    log.error({ tenant, toolId: id }, 'A live tool does not match its sign-off: the database has been edited')
    const detail = 'its stored code or approval does not match the sign-off'
    await quarantineTools(
      current,
      tools.map((tool) => ({ tool, reason: 'tampered', detail })),
    )
  })
}
