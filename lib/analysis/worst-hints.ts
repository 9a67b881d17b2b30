import type { Effect } from '@/lib/definition/capabilities'
import type { ClaimName } from '@/lib/definition/definition'
import type { Report } from './report'

/** For each hint, the worse of what was declared and what the code was found to do. */
export function worstHints({ claims, effects }: Pick<Report, 'claims' | 'effects'>): Record<ClaimName, boolean> {
  const found = (effect: Effect) => effects.some((site) => site.effect === effect)
  return {
    readOnlyHint: claims.readOnlyHint.value && !found('write'),
    destructiveHint: claims.destructiveHint.value || found('destroy'),
    openWorldHint: claims.openWorldHint.value || found('network'),
  }
}
