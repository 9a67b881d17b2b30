import type {
  ArrayExpression,
  AssignmentExpression,
  Expression,
  Identifier,
  Literal,
  LogicalOperator,
  MemberExpression,
  PrivateIdentifier,
  UnaryExpression,
  YieldExpression,
} from 'acorn'
import { readGlobal } from '../builtins/globals'
import { awaited } from '../builtins/promises'
import { iterate, ownIterators } from '../core/iteration'
import { cannotRun, cellAt, lose } from '../core/machine'
import { allocate, json, type Obj } from '../core/objects'
import { getAny, loosen, remove } from '../core/properties'
import { toSelectors } from '../core/selectors'
import { toArray } from '../core/sequences'
import { concat, openEnded, type Text, toTexts } from '../core/texts'
import {
  BOOLEAN,
  falsyPart,
  gather,
  isNullish,
  isObj,
  mayBeNullish,
  mayBeTruthy,
  NOTHING,
  NUMBER,
  type Selector,
  STRING,
  UNDEFINED,
  union,
  unionOf,
  type Values,
} from '../core/values'
import { evaluateCall, evaluateList, evaluateNew, evaluateTagged } from './call-expressions'
import { makeFunction, methodActivation } from './calls'
import { makeClass } from './classes'
import { narrowed } from './facts'
import { assuming } from './guards'
import { makeObject } from './object-literals'
import { applyBinary, applyUnary, outcomesOf } from './operators'
import { assign } from './patterns'
import { cellOf, type Frame, siteOf, variableOf } from './scopes'

export function evaluate(node: Expression, frame: Frame): Values {
  frame.m.enter()
  const values = evaluateKind(node, frame)
  frame.m.spend(values.length >> 2)
  frame.m.leave()
  return values
}

function evaluateKind(node: Expression, frame: Frame): Values {
  const { m } = frame
  switch (node.type) {
    case 'Identifier':
      return narrowed(node, frame) ?? readName(node, frame)
    case 'Literal':
      return evaluateLiteral(node, frame)
    case 'MemberExpression':
      return narrowed(node, frame) ?? getAny(siteOf(frame, node), evaluateObject(node, frame), memberKey(node, frame))
    case 'CallExpression':
      return evaluateCall(node, frame)
    case 'NewExpression':
      return evaluateNew(node, frame)
    case 'TaggedTemplateExpression':
      return evaluateTagged(node, frame)
    case 'AwaitExpression':
      return awaited(siteOf(frame, node), evaluate(node.argument, frame))
    case 'ObjectExpression':
      return makeObject(node, frame)
    case 'ArrayExpression':
      return makeArray(node, frame)
    case 'ArrowFunctionExpression':
    case 'FunctionExpression':
      return [makeFunction(node, frame)]
    case 'ClassExpression':
      return makeClass(node, frame)
    case 'TemplateLiteral':
      return node.quasis.reduce<readonly Text[]>(
        (start, { value }, index) => {
          const next = node.expressions[index]
          const text = concat(m, start, [value.cooked ?? ''])
          return next ? concat(m, text, evaluateText(next, frame)) : text
        },
        [''],
      )
    case 'BinaryExpression': {
      const left = node.left.type === 'PrivateIdentifier' ? [STRING] : evaluate(node.left, frame)
      return applyBinary(m, node.operator, left, evaluate(node.right, frame))
    }
    case 'LogicalExpression':
      return shortCircuit(frame, node.operator, evaluate(node.left, frame), () =>
        evaluate(node.right, node.operator === '??' ? frame : assuming(node.left, node.operator === '&&', frame)),
      )
    case 'ConditionalExpression': {
      const { truthy, falsy } = outcomesOf(frame, evaluate(node.test, frame))
      return union(
        truthy ? evaluate(node.consequent, assuming(node.test, true, frame)) : NOTHING,
        falsy ? evaluate(node.alternate, assuming(node.test, false, frame)) : NOTHING,
      )
    }
    case 'UnaryExpression':
      return evaluateUnary(node, frame)
    case 'UpdateExpression':
      evaluate(node.argument, frame)
      assign(node.argument as Identifier | MemberExpression, [NUMBER], frame)
      return [NUMBER]
    case 'AssignmentExpression':
      return evaluateAssignment(node, frame)
    case 'SequenceExpression':
      return node.expressions.map((part) => evaluate(part, frame)).at(-1) ?? NOTHING
    case 'ChainExpression':
      return union(evaluate(node.expression, frame), mayStopShort(node.expression, frame) ? UNDEFINED : NOTHING)
    case 'ThisExpression':
      return thisOf(frame)
    case 'MetaProperty':
      return union(
        gather(thisOf(frame).filter(isObj), (self) => self.slot('new.target')),
        UNDEFINED,
      )
    case 'YieldExpression':
      return evaluateYield(node, frame)
    default:
      cannotRun(siteOf(frame, node), 'It loads a module, and there are none here.')
      return json(siteOf(frame, node))
  }
}

function readName(node: Identifier, frame: Frame): Values {
  const variable = variableOf(frame, node)
  return variable ? cellOf(frame, variable).read() : readGlobal(siteOf(frame, node), node.name)
}

function evaluateLiteral(node: Literal, frame: Frame): Values {
  if (!node.regex) return [node.bigint === undefined ? (node.value as string | number | boolean | null) : NUMBER]
  const regex = allocate(siteOf(frame, node), 'RegExp')
  if (node.regex.flags === '') regex.addTo('source', [node.regex.pattern])
  return [regex]
}

function makeArray(node: ArrayExpression, frame: Frame): Values {
  const array = toArray(siteOf(frame, node), evaluateList(node.elements, frame))
  // A hole lets an inherited element through.
  if (node.elements.includes(null)) loosen(array, NOTHING)
  return [array]
}

/** The strings that an expression turns into, which a check of its name may have narrowed. */
export function evaluateText(node: Expression, frame: Frame): readonly Text[] {
  return toTexts(frame.m, narrowed(node, frame, 'names') ?? evaluate(node, frame))
}

export function thisOf(frame: Frame): Values {
  return methodActivation(frame.env)?.self.read() ?? UNDEFINED
}

/** Where `super` starts from. The accessors above it get `this` as their receiver, whatever that is. */
export function homeOf(frame: Frame): Obj[] {
  const home = methodActivation(frame.env)?.code.home
  home?.addTo('heirs', thisOf(frame))
  return home ? [home] : []
}

/** What a member is looked up on. */
export function evaluateObject(node: MemberExpression, frame: Frame): Values {
  if (node.object.type === 'Super') return gather(homeOf(frame), (home) => home.slot('protos'))
  const objects = evaluate(node.object, frame)
  if (node.optional) noteOptional(node, frame, objects)
  return objects
}

export function noteOptional(node: Expression, frame: Frame, values: Values): void {
  if (values.some(mayBeNullish)) cellAt(siteOf(frame, node), 'stops').add([true])
}

function mayStopShort(link: Expression, frame: Frame): boolean {
  if (link.type === 'ChainExpression') return mayStopShort(link.expression, frame)
  if (link.type !== 'MemberExpression' && link.type !== 'CallExpression') return false
  if (link.optional && cellAt(siteOf(frame, link), 'stops').read().length > 0) return true
  const before = link.type === 'MemberExpression' ? link.object : link.callee
  return before.type !== 'Super' && mayStopShort(before, frame)
}

type Keyed = { key: Expression | PrivateIdentifier; computed: boolean }

export function evaluateKey({ key, computed }: Keyed, frame: Frame): readonly Selector[] {
  if (key.type === 'PrivateIdentifier') return [frame.m.symbol(`#${key.name}`)]
  if (!computed && key.type === 'Identifier') return [key.name]
  return toSelectors(frame.m, narrowed(key, frame, 'names') ?? evaluate(key, frame))
}

export function memberKey({ property, computed }: MemberExpression, frame: Frame): readonly Selector[] {
  return evaluateKey({ key: property, computed }, frame)
}

function shortCircuit(frame: Frame, operator: LogicalOperator, left: Values, right: () => Values): Values {
  const { truthy, falsy } = outcomesOf(frame, left)
  if (operator === '&&') return union(gather(left, falsyPart), truthy ? right() : NOTHING)
  if (operator === '||') return union(left.filter(mayBeTruthy), falsy ? right() : NOTHING)
  const goesOn = left.length === 0 ? falsy : left.some(mayBeNullish)
  return union(
    left.filter((value) => !isNullish(value)),
    goesOn ? right() : NOTHING,
  )
}

function evaluateUnary({ operator, argument }: UnaryExpression, frame: Frame): Values {
  // Asking whether a global exists is no use of it.
  if (operator === 'typeof' && argument.type === 'Identifier' && !variableOf(frame, argument)) return [STRING]
  if (operator !== 'delete') return applyUnary(frame, operator, evaluate(argument, frame))
  const member = argument.type === 'ChainExpression' ? argument.expression : argument
  if (member.type === 'MemberExpression') remove(evaluateObject(member, frame), memberKey(member, frame))
  else evaluate(member, frame)
  return [BOOLEAN]
}

function evaluateAssignment({ operator, left, right }: AssignmentExpression, frame: Frame): Values {
  const store = (values: Values) => {
    assign(left, values, frame)
    return values
  }
  if (operator === '=') return store(evaluate(right, frame))
  const before = evaluate(left as Identifier | MemberExpression, frame)
  const plain = operator.slice(0, -1)
  if (plain === '&&' || plain === '||' || plain === '??') {
    return shortCircuit(frame, plain, before, () => store(evaluate(right, frame)))
  }
  // The result flows back into its own left side, so it is left open: `url += part` keeps how the URL starts.
  return store(openEnded(frame.m, applyBinary(frame.m, plain as '+', before, evaluate(right, frame))))
}

function evaluateYield(node: YieldExpression, frame: Frame): Values {
  const at = siteOf(frame, node)
  const generator = frame.env.activation?.iterator as Obj
  const async = generator.slot('async').length > 0
  const values = node.argument ? evaluate(node.argument, frame) : UNDEFINED
  if (!node.delegate) {
    generator.addTo('yielded', async ? awaited(at, values) : values)
    return union(generator.slot('sent'), UNDEFINED)
  }
  generator.addTo('yielded', iterate(at, values, async))
  const inner = values.filter(isObj)
  if (inner.some((source) => source.kind === 'Object' || ownIterators(at, source, async).length > 0))
    lose(at, 'It delegates to an iterator of its own making.')
  for (const source of inner) for (const slot of ['sent', 'returned']) source.addTo(slot, generator.slot(slot))
  return unionOf(UNDEFINED, ...inner.map((source) => source.slot('returned')))
}
