import { ownedBy, type Site } from './machine'
import { gather, isActive, isObj, NOTHING, union, type Value, type Values } from './values'

/**
 * Runs a loop's body or a callback once for each of a few distinct elements, and once for all the others. Keeping
 * elements apart keeps a name with its function in `for (const [name, run] of steps)`.
 */
export function inTurns(at: Site, elements: Values, body: (element: Values, turn: number) => Values): Values {
  const turns = ownedBy(at, 'turns', () => new Map<Value, number>())
  if (elements.length <= at.m.precision.splits) {
    for (const element of elements) {
      if (isDistinct(element) && !turns.has(element) && turns.size < at.m.precision.splits) {
        turns.set(element, turns.size + 1)
      }
    }
  }
  const others = elements.filter((element) => !turns.has(element))
  const apart = gather(elements, (element) => {
    const turn = turns.get(element)
    return turn ? body([element], turn) : NOTHING
  })
  const runs = others.length > 0 || (elements.length === 0 && at.m.isSettled())
  return runs ? union(apart, body(others, 0)) : apart
}

function isDistinct(value: Value): boolean {
  return typeof value === 'string' || isActive(value) || (isObj(value) && value.kind !== 'json')
}
