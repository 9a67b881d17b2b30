import type { CallExpression, Expression, NewExpression, SpreadElement, Super, TaggedTemplateExpression } from 'acorn'
import { spread, spreadAny } from '../core/iteration'
import type { Site } from '../core/machine'
import { getAny } from '../core/properties'
import { anyNumberOf, append, listOf, type Sequence, toArray } from '../core/sequences'
import { gather, isNullish, NOTHING, STRING, UNDEFINED, type Values } from '../core/values'
import { call, methodActivation } from './calls'
import { callParent, construct } from './classes'
import { evaluate, evaluateObject, evaluateText, memberKey, noteOptional, thisOf } from './expressions'
import { type Frame, siteOf, variableOf } from './scopes'

type Element = Expression | SpreadElement | null
type Callee = { functions: Values; self: Values }

export function evaluateList(elements: Element[], frame: Frame): Sequence {
  let list = listOf()
  let run: Values[] = []
  for (const element of elements) {
    if (element?.type === 'SpreadElement') {
      const inner = spreadAny(siteOf(frame, element), evaluate(element.argument, frame)) ?? anyNumberOf(UNDEFINED)
      list = append(append(list, { fixed: run, required: run.length, more: NOTHING }), inner)
      frame.m.spend(list.fixed.length)
      run = []
    } else run.push(element ? evaluate(element, frame) : UNDEFINED)
  }
  return append(list, { fixed: run, required: run.length, more: NOTHING })
}

/** The argument lists of a call: one for each array that a last `...list` can be, so that they do not mix. */
function evaluateArguments(elements: Element[], frame: Frame): Sequence[] {
  const last = elements.at(-1)
  if (last?.type !== 'SpreadElement') return [evaluateList(elements, frame)]
  const first = evaluateList(elements.slice(0, -1), frame)
  const lists = evaluate(last.argument, frame).filter((list) => !isNullish(list))
  if (lists.length === 0) return [append(first, anyNumberOf(UNDEFINED))]
  return lists.map((list) => append(first, spread(siteOf(frame, last), list)))
}

/** Each receiver goes with its own methods, so that one object's method never runs on another. */
function evaluateCallee(node: Expression | Super, frame: Frame): Callee[] {
  const member = node.type === 'ChainExpression' ? node.expression : node
  if (member.type !== 'MemberExpression') return [{ functions: evaluate(node as Expression, frame), self: UNDEFINED }]
  const at = siteOf(frame, member)
  const objects = evaluateObject(member, frame)
  const selectors = memberKey(member, frame)
  if (member.object.type === 'Super') return [{ functions: getAny(at, objects, selectors), self: thisOf(frame) }]
  return objects.map((object) => ({ functions: getAny(at, [object], selectors), self: [object] }))
}

function callEach(at: Site, callees: Callee[], lists: Sequence[]): Values {
  return gather(callees, ({ functions, self }) => gather(lists, (args) => call(at, functions, self, args)))
}

export function evaluateCall(node: CallExpression, frame: Frame): Values {
  if (node.callee.type === 'Super') {
    const activation = methodActivation(frame.env)
    return activation ? callParent(frame, node, activation, evaluateList(node.arguments, frame)) : NOTHING
  }
  const [only, ...others] = node.arguments
  const converts = node.callee.type === 'Identifier' && node.callee.name === 'String' && !variableOf(frame, node.callee)
  if (converts && only && only.type !== 'SpreadElement' && others.length === 0) return evaluateText(only, frame)
  const callees = evaluateCallee(node.callee, frame)
  if (node.optional) for (const { functions } of callees) noteOptional(node, frame, functions)
  return callEach(siteOf(frame, node), callees, evaluateArguments(node.arguments, frame))
}

export function evaluateNew(node: NewExpression, frame: Frame): Values {
  return construct(siteOf(frame, node), evaluate(node.callee, frame), evaluateList(node.arguments, frame))
}

export function evaluateTagged({ tag, quasi }: TaggedTemplateExpression, frame: Frame): Values {
  const at = siteOf(frame, quasi)
  const strings = toArray(at, listOf(...quasi.quasis.map(({ value }) => [value.cooked ?? undefined])))
  strings.put('raw', [toArray(at, anyNumberOf([STRING]), 'raw')])
  const args = append(listOf([strings]), evaluateList(quasi.expressions, frame))
  return callEach(at, evaluateCallee(tag, frame), [args])
}
