import type { Node } from 'acorn'
import type { Effect } from '@/lib/definition/capabilities'
import type { Placer, Position } from '@/lib/definition/position'
import type { HandlerAnalysis } from '../../handler-analysis'
import type { Evidence } from '../../report'

export type Use = {
  via: 'data' | 'fetch'
  effects: readonly Effect[]
  target: string | null
  /** The host would refuse these arguments before it acted. */
  malformed: boolean
}

/** What an analysis has found so far. */
export class Observations {
  mayDisclose = false
  private certain?: Set<Effect>
  private readonly uses = new Map<Node, Map<string, Use>>()
  private readonly losses = new Map<Node, string>()
  private readonly gaps = new Map<Node, string>()

  /** From here on, an effect of a new kind is a doubt and no contradiction: the code may well never get there. */
  doubtFromNowOn(): void {
    this.certain = this.kindsFound().add('read')
  }

  used(node: Node, use: Use): void {
    if (use.effects.some((effect) => this.certain?.has(effect) === false)) {
      this.lost(node, 'The analysis cannot tell whether this call is ever made.')
      return
    }
    const uses = this.uses.get(node) ?? new Map<string, Use>()
    this.uses.set(node, uses.set(`${use.via} ${use.effects} ${use.malformed} ${JSON.stringify(use.target)}`, use))
  }

  lost(node: Node, reason: string): void {
    if (!this.losses.has(node)) this.losses.set(node, reason)
  }

  missing(node: Node, reason: string): void {
    this.gaps.set(node, reason)
  }

  get lostTrack(): boolean {
    return this.losses.size > 0
  }

  /** Takes a list that is known to hold every call in place of what was lost, unless it has a new kind of effect. */
  boundBy(calls: Map<Node, Use>): void {
    const found = this.kindsFound()
    const possible = new Set([...calls.values()].flatMap((use) => use.effects))
    if ([...possible].some((effect) => effect !== 'read' && !found.has(effect))) return
    for (const [node, use] of calls) this.used(node, use)
    this.mayDisclose ||= possible.has('read') && possible.has('network')
    this.losses.clear()
  }

  private kindsFound(): Set<Effect> {
    return new Set([...this.uses.values()].flatMap((uses) => [...uses.values()].flatMap((use) => use.effects)))
  }

  toAnalysis(placeOf: Placer): HandlerAnalysis {
    const effects = inSourceOrder(this.uses).flatMap(([node, uses]) =>
      effectsAt(placeOf(node.start), [...uses.values()]),
    )
    const unknowns = inSourceOrder(new Map([...this.losses, ...this.gaps])).map(([node, reason]) =>
      unknownAt(placeOf(node.start), reason),
    )
    return { effects, unknowns, mayDisclose: this.mayDisclose }
  }
}

export function unknownAt(place: Position, reason: string): Evidence {
  return { ...place, effect: 'unknown', target: null, reason }
}

function effectsAt(place: Position, uses: Use[]): HandlerAnalysis['effects'] {
  // A malformed call beside a good one is mostly a pairing that never happens. Alone, it shows what the code means to do.
  const meant = uses.filter((use) => !use.malformed || uses.every((other) => other.malformed || other.via !== use.via))
  const entries = meant.flatMap(({ via, effects, target }) =>
    effects.map((effect) => ({ ...place, effect, target, via })),
  )
  return [...new Map(entries.map((entry) => [JSON.stringify(entry), entry])).values()]
}

function inSourceOrder<Item>(byNode: Map<Node, Item>): [Node, Item][] {
  return [...byNode].sort(([a], [b]) => a.start - b.start)
}
