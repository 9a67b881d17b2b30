import { nameTaken } from '@/lib/catalog/name-holders'
import type { Kind } from '@/lib/catalog/tool-state'
import { db, sql } from '@/lib/db/db'
import { checkOutputSchema } from '@/lib/definition/check-output-schema'
import type { Definition } from '@/lib/definition/definition'
import { describeFaults } from '@/lib/definition/fault'
import type { Refusal } from '@/lib/definition/read-foreign-tool'
import { mapYielding } from '@/lib/runtime/map-yielding'
import type { Listing } from './changes'
import { distinctEntries, type Hashed } from './distinct-entries'
import { NameClaims } from './name-claims'

type Known = Record<'id' | 'name' | 'hash' | 'status', string> &
  Record<'liveHash' | 'servedName', string | null> & { kind: Kind }

/** `wantedName` is null for a tool that is never served. */
export type Offer = Hashed & {
  kind: Kind
  toolId: string | undefined
  wantedName: string | null
  outcome: 'added' | 'changed' | 'unchanged'
}

export type Plan = {
  /** Every tool that is not refused, in the order of the list. */
  offers: Offer[]
  /** Those that need writing: new, changed, or held until now for a name that has come free. */
  writes: Offer[]
  /** With a `refusal`, the tool stops being live. Without, it has been removed. */
  withdrawals: { toolId: string; name: string; refusal?: Refusal }[]
  refused: Refusal[]
}

/** Compares a list with what the source holds, by hash alone. It takes no lock, and changes nothing. */
export async function planChanges(listing: Listing): Promise<Plan> {
  const { tools, refused } = await distinctEntries(await listing.entries())
  const rows = await sql<Known>(
    `SELECT id, kind, name, hash, status, "liveHash", "servedName" FROM "Tool" WHERE tenant = $1 AND source = $2`,
    [listing.tenant, listing.source],
  )
  const known = new Map(rows.map((row) => [`${row.kind} ${row.name}`, row]))
  const candidates = tools.map(({ definition, hash }) => {
    const { name } = definition
    const kind = kindOf(definition)
    const row = known.get(`${kind} ${name}`)
    const outcome = !row || row.status === 'retired' ? 'added' : row.hash === hash ? 'unchanged' : 'changed'
    const wantedName = kind === 'stored' ? name : (listing.servedName?.(name) ?? null)
    const offer: Offer = { definition, hash, kind, toolId: row?.id, wantedName, outcome }
    return { offer, unnamed: wantedName !== null && row?.servedName !== wantedName }
  })

  const wanted = candidates.flatMap(({ offer, unnamed }) => (unnamed ? [offer.wantedName as string] : []))
  const names = await NameClaims.load(db(), listing.tenant, wanted)
  const [offers, writes]: [Offer[], Offer[]] = [[], []]
  await mapYielding(candidates, ({ offer, unnamed }) => {
    const { definition, kind, outcome, toolId } = offer
    const name = definition.name
    const named = unnamed && names.claim(offer.wantedName as string, toolId ?? retiredId(offer, names))
    if (kind === 'stored' && unnamed && !named) return refused.set(name, { name, reason: nameTaken(name).message })
    const faults = kind === 'upstream' && outcome !== 'unchanged' ? checkOutputSchema(definition.outputSchema) : []
    if (faults.length > 0) return refused.set(name, { name, reason: describeFaults(faults) })
    if (outcome !== 'unchanged' || (named && kind === 'upstream')) writes.push(offer)
    return offers.push(offer)
  })

  const listed = new Set(offers.map(({ toolId }) => toolId))
  const withdrawals = rows.flatMap(({ id: toolId, kind, name, status, liveHash }): Plan['withdrawals'] => {
    if (kind === 'stored' || status === 'retired' || listed.has(toolId)) return []
    const refusal = refused.get(name)
    if (refusal) return liveHash === null ? [] : [{ toolId, name, refusal }]
    return listing.complete ? [{ toolId, name }] : []
  })
  return { offers, writes, withdrawals, refused: [...refused.values()] }
}

export function retiredId({ kind, definition }: Offer, names: NameClaims): string | undefined {
  return kind === 'stored' ? names.retiredStoredTool(definition.name) : undefined
}

function kindOf({ handlerFunction, upstream }: Definition): Kind {
  return handlerFunction !== undefined ? 'stored' : upstream !== undefined ? 'upstream' : 'imported'
}
