import { CLAIMS, type ClaimName } from './definition'

/** A reviewer is shown the three claims' justifications, so no other may be hashed: it could change with an empty diff. */
export function onlyClaims<Value>(given: Partial<Record<ClaimName, Value>>): Partial<Record<ClaimName, Value>> {
  return Object.fromEntries(CLAIMS.flatMap((claim) => (given[claim] === undefined ? [] : [[claim, given[claim]]])))
}
