import type { Evidence } from './report'

export type HandlerAnalysis = {
  /** One entry for each effect of each reachable `ctx` call and each target. `via` tells data from requests. */
  effects: (Evidence & { via: 'data' | 'fetch' })[]
  /** Where a capability was lost from sight, or a missing global is used. Their effect is `unknown`. */
  unknowns: Evidence[]
  /** Whether something read from tenant data may flow into a request's URL, headers or body. */
  mayDisclose: boolean
}
