import type { Class, MethodDefinition, Node, PropertyDefinition } from 'acorn'
import { constructBuiltin } from '../builtins/call-builtin'
import { initialiseError, isErrorConstructor } from '../builtins/errors'
import { prototypeOf } from '../builtins/registry'
import { Draft } from '../core/draft'
import { addAccessor } from '../core/hooks'
import { Cell, lose, ownedBy, type Site } from '../core/machine'
import { allocate, allocateBare, type Obj } from '../core/objects'
import { closureOf, get, link, write } from '../core/properties'
import type { Sequence } from '../core/sequences'
import { gather, isBuiltin, isObj, isPrimitive, NOTHING, UNDEFINED, union, type Values } from '../core/values'
import { earlyFields } from '../syntax/birth'
import { type Activation, activate, isClass, makeFunction, runBody } from './calls'
import { evaluate, evaluateKey } from './expressions'
import { cellOf, type Frame, newEnv, siteOf } from './scopes'
import { executeAll } from './statements'

export function makeClass(node: Class, frame: Frame): Values {
  const at = siteOf(frame, node)
  const made = allocate(at, 'Function')
  const prototype = node.superClass ? allocateBare(at, 'Object', 'prototype') : allocate(at, 'Object', 'prototype')
  prototype.hidden = true
  made.code ??= { node, env: frame.env, facts: frame.facts, home: prototype }

  const shared = new Draft(at)
  const statics = new Draft(at)
  shared.define(['constructor'], [made])
  statics.define(['prototype'], [prototype])
  for (const member of node.body.body) {
    if (member.type === 'MethodDefinition' && member.kind !== 'constructor') {
      defineMethod(member, frame, member.static ? statics : shared, member.static ? made : prototype)
    } else if (member.type === 'PropertyDefinition') {
      // The name of a field is worked out once, with the class, and not for each instance.
      made.addTo(`field ${member.start}`, evaluateKey(member, frame))
    }
  }
  shared.into(prototype)
  statics.into(made)
  if (node.superClass) extend(at, made, prototype, evaluate(node.superClass, frame))
  for (const variable of frame.m.survey.declaredBy(node)) cellOf(frame, variable).add([made])
  runStatics(node, frame, made)
  return [made]
}

function extend(at: Site, made: Obj, prototype: Obj, parents: Values): void {
  if (parents.some((parent) => (isObj(parent) ? parent.model : isBuiltin(parent) && !isErrorConstructor(parent)))) {
    lose(at, 'It extends a built-in other than Error.')
  }
  made.addTo('parents', parents)
  link(made, parents.filter(Boolean))
  link(prototype, union(get(at, parents, 'prototype'), parents.includes(null) ? [null] : NOTHING))
}

type Method = Pick<MethodDefinition, 'key' | 'computed' | 'value'> & { kind: string }

export function defineMethod(method: Method, frame: Frame, draft: Draft, home: Obj): void {
  const selectors = evaluateKey(method, frame)
  const made = [makeFunction(method.value, frame, home)]
  // The hooks of `home` store what a getter returns.
  draft.define(selectors, method.kind === 'get' || method.kind === 'set' ? NOTHING : made)
  for (const selector of selectors) {
    if (method.kind === 'get') addAccessor(home, selector, made, NOTHING)
    if (method.kind === 'set') addAccessor(home, selector, NOTHING, made)
  }
}

function runStatics(node: Class, frame: Frame, made: Obj): void {
  const { m } = frame
  const env = ownedBy(siteOf(frame, node), 'statics', () => {
    const outer = frame.env.activation as Activation
    const activation = { ...outer, code: { ...frame, node, home: made }, self: new Cell(m), result: new Cell(m) }
    activation.self.add([made])
    return newEnv(node.body, frame.env, activation)
  })
  for (const member of node.body.body) {
    if (member.type === 'StaticBlock') executeAll(member.body, { ...frame, env })
    if (member.type === 'PropertyDefinition' && member.static) defineField(member, { ...frame, env }, made, [made])
  }
}

function defineField(field: PropertyDefinition, frame: Frame, owner: Obj, targets: Values): void {
  const values = field.value ? evaluate(field.value, frame) : UNDEFINED
  const selectors = owner.slot(`field ${field.start}`) as ReturnType<typeof evaluateKey>
  for (const target of targets.filter(isObj)) for (const selector of selectors) write(target, selector, values)
}

export function runConstructor(frame: Frame, node: Class, activation: Activation): void {
  const members = node.body.body
  for (const member of members) {
    if (member.type !== 'PropertyDefinition' || member.static) continue
    defineField(member, frame, activation.callee, activation.self.read())
  }
  const own = members.find((member) => member.type === 'MethodDefinition' && member.kind === 'constructor')
  if (own) runBody(frame, (own as MethodDefinition).value, activation)
  else if (node.superClass) callParent(frame, node, activation, activation.args)
}

/** `super(…)`. A parent that returns an object makes that object `this`. */
export function callParent(frame: Frame, node: Node, activation: Activation, args: Sequence): Values {
  const at = siteOf(frame, node)
  const replaced = gather(activation.callee.slot('parents'), (parent) => {
    if (isObj(parent)) return initialise(at, parent, activation.self.read(), args)
    for (const error of activation.self.read().filter(isObj)) initialiseError(at, error, args)
    return NOTHING
  })
  if (replaced.length > 0 && hasPrivateMembers(activation)) lose(at, 'It gives private members to another object.')
  activation.self.add(replaced)
  activation.result.add(replaced)
  return activation.self.read()
}

function hasPrivateMembers({ code: { node } }: Activation): boolean {
  return isClass(node) && node.body.body.some((member) => 'key' in member && member.key.type === 'PrivateIdentifier')
}

/** Runs a constructor, and gives the objects that it returns in place of `this`. */
function initialise(at: Site, callee: Obj, self: Values, args: Sequence): Values {
  if (!callee.code) return NOTHING
  const returned = activate(at, callee, callee.code, self, args).result.read()
  return returned.filter((value) => !isPrimitive(value))
}

function fieldsAtBirth(callee: Obj, instance: Obj): string[] {
  // A setter would take the value, and leave the instance without the field.
  if (closureOf(instance, 'protos').some((proto) => isObj(proto) && proto.accessors.size > 0)) return []
  const bases = closureOf(callee, 'parents').filter((one) => !isObj(one) || one.slot('parents').length === 0)
  const [base] = bases
  const node = bases.length === 1 && isObj(base) ? base.code?.node : undefined
  if (!node || !isClass(node) || node.superClass) return []
  callee.m.spend((node.end - node.start) >> 5)
  return earlyFields(node, callee.m.survey.script)
}

export function construct(at: Site, callees: Values, args: Sequence): Values {
  return gather(callees, (callee) => {
    if (isBuiltin(callee)) return constructBuiltin(callee, { at, self: undefined, args })
    if (!isObj(callee) || callee.kind !== 'Function') return NOTHING
    if (!callee.code) lose(at, 'It constructs a bound function.')
    const instance = allocateBare(at, 'Object', `instance ${callee.at.node.start}`)
    instance.addTo('new.target', [callee])
    const protos = get(at, [callee], 'prototype')
    link(instance, union(protos, protos.every(isObj) ? NOTHING : [prototypeOf('Object')]))
    instance.fill(new Map(fieldsAtBirth(callee, instance).map((name) => [name, NOTHING])))
    return union([instance], initialise(at, callee, [instance], args))
  })
}
