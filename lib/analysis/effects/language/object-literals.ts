import type { FunctionExpression, ObjectExpression, Property } from 'acorn'
import { Draft } from '../core/draft'
import { allocate } from '../core/objects'
import { link } from '../core/properties'
import { isPrimitive, type Values } from '../core/values'
import { defineMethod } from './classes'
import { evaluate, evaluateKey } from './expressions'
import { type Frame, siteOf } from './scopes'

export function makeObject(node: ObjectExpression, frame: Frame): Values {
  const at = siteOf(frame, node)
  const made = allocate(at, 'Object')
  const draft = new Draft(at)
  for (const property of node.properties) {
    if (property.type === 'SpreadElement') draft.spread(evaluate(property.argument, frame))
    else if (property.method || property.kind !== 'init') {
      defineMethod({ ...property, value: property.value as FunctionExpression }, frame, draft, made)
    } else if (setsPrototype(property, frame)) {
      const protos = evaluate(property.value, frame).filter((value) => value === null || !isPrimitive(value))
      link(made, protos)
    } else draft.define(evaluateKey(property, frame), evaluate(property.value, frame))
  }
  const plain = made.accessors.size === 0 && made.slot('protos').length === 1
  for (const { name, value } of (plain && frame.m.survey.amendments.get(node)) || []) {
    if (value === null) draft.omit([name])
    else draft.define([name], [value])
  }
  return [draft.into(made)]
}

function setsPrototype(property: Property, frame: Frame): boolean {
  return !property.computed && !property.shorthand && evaluateKey(property, frame)[0] === '__proto__'
}
