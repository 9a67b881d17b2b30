import type { ArrayPattern, Identifier, MemberExpression, ObjectPattern, Pattern } from 'acorn'
import { Draft } from '../core/draft'
import { spreadAny } from '../core/iteration'
import { cannotRun } from '../core/machine'
import { allocate, without } from '../core/objects'
import { getAny, set } from '../core/properties'
import { nth, skip, toArray } from '../core/sequences'
import { isNullish, mayBeUndefined, NOTHING, type Selector, union, type Values } from '../core/values'
import { evaluate, evaluateKey, homeOf, thisOf } from './expressions'
import { outcomesOf } from './operators'
import { cellOf, type Frame, siteOf, variableOf } from './scopes'

/** Binds or assigns values to a name, a member or a destructuring pattern. */
export function assign(target: Pattern, values: Values, frame: Frame): void {
  frame.m.enter()
  if (target.type === 'Identifier') assignName(target, values, frame)
  else if (target.type === 'MemberExpression') assignMember(target, values, frame)
  else if (target.type === 'ObjectPattern') assignProperties(target, values, frame)
  else if (target.type === 'ArrayPattern') assignElements(target, values, frame)
  else if (target.type === 'AssignmentPattern') {
    const fallback = mayDefault(frame, values) ? evaluate(target.right, frame) : NOTHING
    assign(target.left, union(without(values, undefined), fallback), frame)
  }
  frame.m.leave()
}

function mayDefault(frame: Frame, values: Values): boolean {
  return values.length > 0 ? values.some(mayBeUndefined) : outcomesOf(frame, values).falsy
}

function assignName(target: Identifier, values: Values, frame: Frame): void {
  const variable = variableOf(frame, target)
  if (variable) cellOf(frame, variable).add(values)
  else cannotRun(siteOf(frame, target), `It assigns to ${target.name}, which it never declares.`)
}

function assignMember(target: MemberExpression, values: Values, frame: Frame): void {
  const objects = target.object.type === 'Super' ? union(thisOf(frame), homeOf(frame)) : evaluate(target.object, frame)
  set(siteOf(frame, target), objects, evaluateKey({ key: target.property, computed: target.computed }, frame), values)
}

function assignProperties(pattern: ObjectPattern, values: Values, frame: Frame): void {
  const at = siteOf(frame, pattern)
  const taken: (readonly Selector[])[] = []
  for (const property of pattern.properties) {
    if (property.type === 'RestElement') {
      const rest = new Draft(at)
      rest.spread(values.filter((value) => !isNullish(value)))
      for (const selectors of taken) rest.omit(selectors)
      assign(property.argument, [rest.into(allocate(at, 'Object', 'rest'))], frame)
    } else {
      const selectors = evaluateKey(property, frame)
      taken.push(selectors)
      assign(property.value, getAny(at, values, selectors), frame)
    }
  }
}

function assignElements(pattern: ArrayPattern, values: Values, frame: Frame): void {
  const at = siteOf(frame, pattern)
  const list = spreadAny(at, values)
  if (!list) return
  pattern.elements.forEach((element, index) => {
    if (element?.type === 'RestElement') assign(element.argument, [toArray(at, skip(list, index), 'rest')], frame)
    else if (element) assign(element, nth(list, index), frame)
  })
}
