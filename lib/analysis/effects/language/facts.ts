import type { Expression, Node } from 'acorn'
import type { Variable } from 'eslint-scope'
import { type Cell, cellAt } from '../core/machine'
import { matches } from '../core/selectors'
import { isObj, isPrimitive, type Selector, type Value, type Values } from '../core/values'
import { cellOf, type Frame, siteOf, variableOf } from './scopes'

// A variable's cell holds all that is ever assigned to it. A fact says what it holds from one place on: after a test
// or an assignment. Which facts hold where depends on the source alone, and their values only grow, so a closure can
// keep the facts that it was made under.

/** A variable, or one property of a variable that never changes. */
export type Subject = { variable: Variable; property: string | null }
/** `names` is narrower than `values` where a test turned the subject into a string, as `['a']` turns into 'a'. */
export type Reading = 'values' | 'names'

type Known = Subject & Record<Reading, Cell> & { since: number }
export type Fact = (Known | { loop: Node }) & { outer: Fact | null }

const MAX_FACTS_SEARCHED = 48
const STEPS_PER_FACT = 10

export function subjectOf(node: Node, frame: Frame): Subject | undefined {
  const expression = node as Expression
  const isMember = expression.type === 'MemberExpression' && !expression.computed && !expression.optional
  const base = isMember ? expression.object : expression
  const variable = base.type === 'Identifier' ? variableOf(frame, base) : undefined
  if (!variable) return undefined
  const changes = frame.m.survey.changing.has(variable)
  if (!isMember) return !changes || isFollowed(variable, frame) ? { variable, property: null } : undefined
  const name = expression.property.type === 'Identifier' ? expression.property.name : 'length'
  return changes || name === 'length' ? undefined : { variable, property: name }
}

/** Whether a changing variable's assignments can be followed in order from here: only in its own function. */
export function isFollowed(variable: Variable, { m, env }: Frame): boolean {
  return (
    Boolean(m.survey.changing.get(variable)) &&
    env.activation?.code.node === (variable.scope.variableScope.block as Node)
  )
}

export const same = (a: Subject | undefined, b: Subject): boolean =>
  a?.variable === b.variable && a.property === b.property

/** The values of an expression under the facts, or undefined if they say nothing of it. */
export function narrowed(node: Expression, frame: Frame, reading: Reading = 'values'): Values | undefined {
  if (!frame.facts) return undefined
  const subject = subjectOf(node, frame)
  return subject ? recall(subject, node.start, frame, reading) : recallInClosure(node, frame, reading)
}

/** A closure may run at any time, so it knows a changing variable only if no assignment can follow its making. */
function recallInClosure(node: Expression, frame: Frame, reading: Reading): Values | undefined {
  const variable = node.type === 'Identifier' ? variableOf(frame, node) : undefined
  const writes = variable && frame.m.survey.changing.get(variable)
  if (!variable || !writes) return undefined
  let fact = frame.facts
  for (let searched = 0; fact; searched++, fact = fact.outer) {
    const loop = 'loop' in fact && fact.loop
    if (searched === MAX_FACTS_SEARCHED) return undefined
    if (loop && writes.some((write) => write > loop.start && write <= loop.end)) return undefined
  }
  return recall({ variable, property: null }, Number.POSITIVE_INFINITY, frame, reading)
}

export function recall(subject: Subject, place: number, frame: Frame, reading: Reading): Values | undefined {
  let until = place
  let fact = frame.facts
  for (let searched = 0; fact && searched < MAX_FACTS_SEARCHED; searched++, fact = fact.outer) {
    // In a loop, what is written further down can come first.
    if ('loop' in fact) until = Math.max(until, fact.loop.end)
    else if (same(fact, subject)) {
      const { since } = fact
      const stale = frame.m.survey.changing.get(subject.variable)?.some((write) => write > since && write <= until)
      return stale || !isSteady(subject, frame) ? undefined : fact[reading].read()
    }
  }
}

/** Whether a property reads the same everywhere: nothing writes it, and no getter serves it. */
function isSteady({ variable, property }: Subject, frame: Frame): boolean {
  const steady = (value: Value) =>
    isPrimitive(value) ||
    (isObj(value) &&
      (value.kind === 'json' || value.kind === 'Object') &&
      !value.slot('protos').some(isObj) &&
      value.accessors.size === 0 &&
      !value.slot('written').some((selector) => matches(selector as Selector, property ?? '')))
  return property === null || cellOf(frame, variable).read().every(steady)
}

/** `owner` and `tag` name the fact, so that evaluating its place again adds to it. */
export function knowing(
  frame: Frame,
  subject: Subject,
  { owner, tag, since }: { owner: Node; tag: string; since: number },
  valuesFor: (reading: Reading) => Values,
): Frame {
  const cell = (reading: Reading) => {
    const made = cellAt(siteOf(frame, owner), `${reading} ${tag}`)
    made.add(valuesFor(reading))
    return made
  }
  const { m, env, facts: outer } = frame
  const { variable, property } = subject
  m.spend(STEPS_PER_FACT)
  return { m, env, facts: { variable, property, since, values: cell('values'), names: cell('names'), outer } }
}

export const inLoop = (loop: Node, frame: Frame): Frame => ({ ...frame, facts: { loop, outer: frame.facts } })
