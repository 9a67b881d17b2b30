import { can } from '@/lib/access/actor'
import { type ServedDefinition, servedDefinition } from '@/lib/definition/served-definition'
import { expiryOf } from '@/lib/policy/requirements'
import { type Pass, readmit } from './admit'
import { loadAllLiveTools } from './load-live-tools'
import { refusalOf } from './may-call'

/** `json` is `tools` as JSON text. The object stays the same for as long as that text does. */
export type Listing = { tools: ServedDefinition[]; json: string; validFor: { gateVersion: number; until: number } }

/** The approved tools that the token may call, by name. */
export async function listTools(pass: Pass): Promise<Listing> {
  const { actor, gate } = pass.confirmed ? pass : await readmit(pass)
  const key = JSON.stringify([
    can(actor, 'tool.call-read-only', gate.tenant),
    can(actor, 'tool.call-writing', gate.tenant),
    actor.caps,
  ])
  const isCurrent = (listing?: Listing) =>
    listing?.validFor.gateVersion === gate.gateVersion && Date.now() < listing.validFor.until
  if (!isCurrent(gate.listings.get(key))) await loadAllLiveTools(gate)
  const kept = gate.listings.get(key)
  if (kept && isCurrent(kept)) return kept

  const visible = [...gate.tools.values()].filter((tool) => refusalOf(actor, tool, gate.state) === null)
  const tools = visible
    .sort((a, b) => (a.servedName < b.servedName ? -1 : 1))
    .map((tool) => servedDefinition(tool.definition, tool.servedName))
  const until = visible.reduce(
    (soonest, tool) => Math.min(soonest, Number(expiryOf(tool, gate.state.policy) ?? soonest)),
    Number.POSITIVE_INFINITY,
  )
  const [json, validFor] = [JSON.stringify(tools), { gateVersion: gate.gateVersion, until }]
  const listing = kept?.json === json ? Object.assign(kept, { validFor }) : { tools, json, validFor }
  gate.listings.set(key, listing)
  return listing
}
