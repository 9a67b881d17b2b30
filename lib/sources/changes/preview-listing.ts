import type { Severity } from '@/lib/analysis/report'
import type { Kind } from '@/lib/catalog/tool-state'
import type { Radius } from '@/lib/definition/radius'
import { take } from '@/lib/runtime/take'
import type { Changes, Listing } from './changes'
import { judgeOffers } from './judge-offers'
import { type Offer, planChanges } from './plan-changes'

export type PreviewTool = Pick<Offer, 'hash' | 'outcome'> & {
  name: string
  kind: Kind
  title: string | null
  summary: string | null
  radius: Radius
  findings: { rule: string; severity: Severity }[]
}

export type Preview = Changes & { tools: PreviewTool[]; removedNames: string[] }

/** What applying the list would do. Nothing is stored. The caller has checked access. */
export async function previewListingUnchecked(listing: Listing): Promise<Preview> {
  const { offers, withdrawals, refused } = await planChanges(listing)
  const judged = await take(judgeOffers(offers, offers))
  const tools = judged.map(({ offer: { definition, kind, hash, outcome }, prepared }) => {
    const { title, summary, radius } = prepared.report
    const findings = prepared.report.findings.map(({ rule, severity }) => ({ rule, severity }))
    return { name: definition.name, kind, hash, outcome, title, summary, radius, findings }
  })
  const count = (wanted: Offer['outcome']) => offers.filter(({ outcome }) => outcome === wanted).length
  const removedNames = withdrawals.flatMap(({ name, refusal }) => (refusal ? [] : [name]))
  const counts = { added: count('added'), changed: count('changed'), unchanged: count('unchanged') }
  return { ...counts, removed: removedNames.length, refused, tools, removedNames }
}
