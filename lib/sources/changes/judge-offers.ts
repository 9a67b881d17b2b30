import { Siblings } from '@/lib/analysis/findings/siblings'
import { judge } from '@/lib/analysis/judge'
import type { Report } from '@/lib/analysis/report'
import { prepareRevision } from '@/lib/catalog/prepare-revision'
import { judgeEach } from '@/lib/judging/judge-each'
import { mapYielding } from '@/lib/runtime/map-yielding'
import type { Offer } from './plan-changes'
import type { Judged } from './write-offers'

/** Judges some of a list's offers, in order, and compares each with `all` of them. */
export async function* judgeOffers(offers: Offer[], all: Offer[]): AsyncGenerator<Judged, void> {
  let siblings: Siblings | undefined
  const cases = offers.map((offer) => ({ offer, definition: offer.definition, servedName: offer.wantedName }))
  for await (const [{ offer, definition }, report] of judgeEach(cases)) {
    siblings ??= await siblingsAmong(all)
    const among = siblings
    const prepare = (own: Report) => prepareRevision(definition, among.compare(definition, own), offer.hash)
    yield { offer, prepared: prepare(report), held: () => prepare(judge(definition)) }
  }
}

async function siblingsAmong(offers: Offer[]): Promise<Siblings> {
  const siblings = new Siblings()
  await mapYielding(offers, ({ definition }) => siblings.add(definition))
  return siblings
}
