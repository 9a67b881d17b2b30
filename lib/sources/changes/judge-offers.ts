import { Siblings } from '@/lib/analysis/findings/siblings'
import { allowedBy, judge } from '@/lib/analysis/judge'
import type { Prepared } from '@/lib/catalog/prepare-revision'
import { mapYielding } from '@/lib/runtime/map-yielding'
import type { Offer } from './plan-changes'
import type { Judged } from './write-offers'

export async function siblingsAmong(offers: Offer[]): Promise<Siblings> {
  const siblings = new Siblings()
  await mapYielding(offers, ({ definition }) => siblings.add(definition))
  return siblings
}

export function judgeOffers(offers: Offer[], siblings: Siblings): Promise<Judged[]> {
  return mapYielding(offers, (offer) => {
    const { definition, hash } = offer
    const under = (servedName: string | null): Prepared => {
      const report = siblings.compare(definition, judge(definition, servedName))
      return { definition, hash, report, allowed: allowedBy(definition, report) }
    }
    return { offer, prepared: under(offer.wantedName), held: () => under(null) }
  })
}
