import { iterate } from '../core/iteration'
import type { Site } from '../core/machine'
import { allocate, type Obj } from '../core/objects'
import { get, write } from '../core/properties'
import { allOf, nth, type Sequence, skip } from '../core/sequences'
import { derived } from '../core/tenant-data'
import { BOOLEAN, type Builtin, type Call, isObj, NUMBER, STRING, UNDEFINED, type Values } from '../core/values'
import { arrayOf } from './arrays'
import { arg, gives, type Owners } from './tables'

/** They behave alike, so one value stands for all of them. */
export const ERROR_NAMES = ['', 'Aggregate', 'Eval', 'Range', 'Reference', 'Syntax', 'Type', 'URI'].map(
  (kind) => `${kind}Error`,
)

export function errorOwners(): Owners {
  return {
    Error: {
      call: makeError,
      construct: makeError,
      statics: {
        isError: () => [BOOLEAN],
        captureStackTrace,
        'stackTraceLimit prepareStackTrace': [NUMBER, undefined],
      },
      members: { 'name message stack': [STRING, undefined], toString: gives(STRING) },
    },
  }
}

export const isErrorConstructor = (parent: Builtin): boolean => parent.name === 'Error'

function makeError({ at, args }: Call): Values {
  const error = allocate(at, 'Error')
  initialiseError(at, error, args)
  return [error]
}

export function initialiseError(at: Site, error: Obj, args: Sequence): void {
  error.put('message', derived(at.m, [STRING], nth(args, 0)))
  error.put('stack', [STRING])
  error.put('cause', get(at, allOf(skip(args, 1)), 'cause'))
  error.put('errors', arrayOf(at, iterate(at, nth(args, 0))))
}

function captureStackTrace(made: Call): Values {
  for (const target of arg(made, 0).filter(isObj)) write(target, 'stack', [STRING])
  return UNDEFINED
}
