import type { Evidence } from './report'

export type HandlerAnalysis = {
  /** One entry for each effect of each reachable `ctx` call and each target. `via` tells data from requests. */
  effects: (Evidence & { via: 'data' | 'fetch' })[]
  /** Where a capability was lost from sight, or a missing global is used. Their effect is `unknown`. */
  unknowns: Evidence[]
  /** Whether a request may be made after tenant data was read, with something other than constants in it. */
  mayDisclose: boolean
}
