import { allowedBy, judge } from '@/lib/analysis/judge'
import type { Prepared } from '@/lib/catalog/prepare-revision'
import { mapYielding } from './map-yielding'
import type { Offer } from './plan-changes'
import type { Judged } from './write-offers'

export function judgeOffers(offers: Offer[]): Promise<Judged[]> {
  return mapYielding(offers, (offer) => {
    const { definition, hash } = offer
    const under = (servedName: string | null): Prepared => {
      const report = judge(definition, servedName)
      return { definition, hash, report, allowed: allowedBy(definition, report) }
    }
    return { offer, prepared: under(offer.wantedName), held: () => under(null) }
  })
}
