import type { CallEffect, RunOutcome } from '@/lib/calls/call'
import { type AboutTool, short } from './event-parts'

export const handlerEvents = {
  /** `effects` are what it would have done: only its reads really happened. */
  'tool.tried': (e: AboutTool & { data: 'tenant' | 'fixtures'; outcome: RunOutcome; effects: CallEffect[] }) => {
    const reached = new Set(
      e.effects.filter(({ effect, refused }) => effect !== 'network' && !refused).map(({ target }) => target),
    )
    const data = e.data === 'tenant' ? 'the tenant’s data' : 'fixtures'
    return `made a dry run of ${e.tool} (${short(e.revisionHash)}) on ${data}${reached.size > 0 ? ` (${[...reached].join(', ')})` : ''}`
  },
  'credential.set': (e: { name: string; origin: string; header: string; replaced: boolean }) =>
    `${e.replaced ? 'replaced' : 'added'} the credential ${e.name} for ${e.origin}`,
  'credential.deleted': (e: { name: string; origin: string }) => `deleted the credential ${e.name} for ${e.origin}`,
}
