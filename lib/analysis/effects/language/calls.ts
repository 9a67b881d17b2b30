import type { Class, Function as FunctionNode } from 'acorn'
import { callBuiltin } from '../builtins/call-builtin'
import { awaited, promiseOf } from '../builtins/promises'
import { prototypeOf } from '../builtins/registry'
import { Cell, ownedBy, type Site, type Task } from '../core/machine'
import { allocate, type Obj } from '../core/objects'
import { get, link } from '../core/properties'
import { merge, nth, type Sequence, skip, toArray } from '../core/sequences'
import { gather, isBuiltin, isObj, NOTHING, UNDEFINED, type Values } from '../core/values'
import { runConstructor } from './classes'
import { evaluate } from './expressions'
import type { Fact } from './facts'
import { assign } from './patterns'
import { cellOf, type Env, type Frame, newEnv, siteOf } from './scopes'
import { executeAll } from './statements'

/** A function or class of the handler, and the scope that it closes over. `home` is where `super` starts from. */
export type Code = { node: FunctionNode | Class; env: Env; facts: Fact | null; home?: Obj; shared?: Activation }

/** The calls of one function from one site. Keeping sites apart is what lets a wrapper pass on a constant. */
export type Activation = {
  callee: Obj
  code: Code
  caller: Activation | null
  depth: number
  args: Sequence
  self: Cell
  result: Cell
  /** For a generator, the iterator that it yields to. */
  iterator?: Obj
  frame: Frame
  task: Task
}

const MAX_CALLEES_AT_SITE = 24

export function call(at: Site, callees: Values, self: Values, args: Sequence, turn = 0): Values {
  at.m.enter()
  const results = gather(callees, (callee) => {
    if (isBuiltin(callee)) return gather(self, (one) => callBuiltin(callee, { at, self: one, args }))
    if (!isObj(callee)) return NOTHING
    const { model, code } = callee
    if (model) return gather(self, (one) => model({ at, self: one, args }))
    return code && !isClass(code.node) ? activate(at, callee, code, self, args, turn).result.read() : NOTHING
  })
  at.m.leave()
  return results
}

export function isClass(node: FunctionNode | Class): node is Class {
  return node.type === 'ClassDeclaration' || node.type === 'ClassExpression'
}

/** `turn` tells apart calls from one site, such as a callback's for each element of a short list. */
export function activate(at: Site, callee: Obj, code: Code, self: Values, args: Sequence, turn = 0): Activation {
  const activation = findActivation(at, callee, code, args, turn)
  const merged = merge(activation.args, args)
  at.m.spend(merged.fixed.length)
  if (merged !== activation.args) at.m.wake(activation.task)
  activation.args = merged
  activation.self.add(self)
  at.m.hurry(activation.task)
  return activation
}

function findActivation(at: Site, callee: Obj, code: Code, args: Sequence, turn: number): Activation {
  const atSite = ownedBy(at, `calls ${turn}`, () => new Map<Obj, Activation>())
  const known = atSite.get(callee)
  if (known) return known

  const caller = at.env.activation
  const depth = (caller?.depth ?? -1) + 1
  const { callDepth } = at.m.precision
  let activation = recursionOf(caller, callee)
  if (!activation && (depth > callDepth || atSite.size >= MAX_CALLEES_AT_SITE)) {
    code.shared ??= newActivation(at, callee, code, args, null, callDepth)
    activation = code.shared
  }
  activation ??= newActivation(at, callee, code, args, caller, depth)
  atSite.set(callee, activation)
  return activation
}

function recursionOf(caller: Activation | null, callee: Obj): Activation | undefined {
  for (let outer = caller; outer; outer = outer.caller) if (outer.callee === callee) return outer
}

function newActivation(
  { m }: Site,
  callee: Obj,
  code: Code,
  args: Sequence,
  caller: Activation | null,
  depth: number,
): Activation {
  m.spend(10)
  const { node } = code
  const task = m.spawn(() => (isClass(node) ? runConstructor(frame, node, activation) : run(frame, node, activation)))
  const frame: Frame = { m, env: newEnv(isClass(node) ? node.body : node, code.env, null), facts: code.facts }
  const activation = { callee, code, caller, depth, args, self: new Cell(m), result: new Cell(m), frame, task }
  frame.env.activation = activation
  return activation
}

function run(frame: Frame, node: FunctionNode, activation: Activation): void {
  const at = siteOf(frame, node)
  if (node.generator) {
    activation.iterator = allocate(at, 'Iterator', 'generator')
    link(activation.iterator, get(at, [activation.callee], 'prototype').filter(Boolean))
    if (node.async) activation.iterator.addTo('async', [true])
    activation.result.add([activation.iterator])
  } else if (node.async) activation.result.add(promiseOf(at, NOTHING))
  runBody(frame, node, activation)
}

export function runBody(frame: Frame, node: FunctionNode, activation: Activation): void {
  const { survey } = frame.m
  const { args } = activation
  const at = siteOf(frame, node)
  const ownName = node.type === 'FunctionExpression' && node.id ? survey.named.get(node.id) : undefined
  if (ownName) cellOf(frame, ownName).add([activation.callee])
  const argumentsObject = survey.argumentsOf.get(node)
  if (argumentsObject) cellOf(frame, argumentsObject).add([makeArguments(at, args)])

  node.params.forEach((param, index) => {
    if (param.type === 'RestElement') assign(param.argument, [toArray(at, skip(args, index), 'rest')], frame)
    else assign(param, nth(args, index), frame)
  })
  if (node.body.type !== 'BlockStatement') giveBack(frame, evaluate(node.body, frame))
  else if (executeAll(node.body.body, frame)) giveBack(frame, UNDEFINED)
}

/** An array stands for it, which keeps the order, but it inherits from Object and can lose its `length`. */
function makeArguments(at: Site, args: Sequence): Obj {
  const made = toArray(at, args, 'arguments')
  made.put('constructor', get(at, [prototypeOf('Object')], 'constructor'))
  made.put('length', UNDEFINED)
  return made
}

/** A `return` from the function that the frame is in. */
export function giveBack(frame: Frame, values: Values): void {
  const activation = frame.env.activation as Activation
  const { node } = activation.code
  const at = { m: frame.m, env: outermostOf(frame.env), node }
  const async = !isClass(node) && node.async
  if (activation.iterator) activation.iterator.addTo('returned', async ? awaited(at, values) : values)
  else if (async) promiseOf(at, values)
  else activation.result.add(values)
}

function outermostOf(env: Env): Env {
  return env.parent?.activation === env.activation && env.parent ? outermostOf(env.parent) : env
}

/** The call that `this`, `super` and `new.target` belong to. */
export function methodActivation(env: Env | null): Activation | null {
  if (!env) return null
  const inArrow = env.activation?.code.node.type === 'ArrowFunctionExpression'
  return inArrow ? methodActivation(env.parent) : env.activation
}

export function makeFunction(node: FunctionNode, frame: Frame, home?: Obj): Obj {
  const at = siteOf(frame, node)
  const made = allocate(at, 'Function')
  if (made.code) return made
  made.code = { node, env: frame.env, facts: frame.facts, home }
  if (node.generator || (node.type !== 'ArrowFunctionExpression' && !home)) {
    const prototype = allocate(at, 'Object', 'prototype')
    if (node.generator) link(prototype, [prototypeOf('Iterator')])
    else prototype.put('constructor', [made])
    made.put('prototype', [prototype])
  }
  return made
}
