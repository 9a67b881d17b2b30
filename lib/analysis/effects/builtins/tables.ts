import { lose } from '../core/machine'
import { json } from '../core/objects'
import { allOf, listOf, nth } from '../core/sequences'
import { derived, holdsTenantData } from '../core/tenant-data'
import { type Call, isActive, isBuiltin, type Model, union, type Values } from '../core/values'
import { call } from '../language/calls'

/** Methods as models and plain properties as values. One entry may list several names, with spaces between. */
export type Members = Record<string, Model | Values>

/**
 * A built-in constructor or namespace. Its tables must name every member that the engine has, because a name that
 * is missing reads as undefined; a test holds them to the real sandbox.
 */
export type Owner = { call?: Model; construct?: Model; statics?: Members; members?: Members }
export type Owners = Record<string, Owner>

export const arg = ({ args }: Call, index: number): Values => nth(args, index)
export const inputsOf = ({ self, args }: Call): Values => union([self], allOf(args))

/** For a built-in that calls nothing, changes nothing that is tracked, and returns a primitive. */
export function gives(...results: Values): Model {
  return (made) => derived(made.at.m, results, inputsOf(made))
}

/** The same for one that returns fresh strings, arrays or records. */
export function givesData(made: Call): Values {
  return json(made.at, holdsTenantData(made.at.m, inputsOf(made)))
}

/** Functions that are handed over are taken to be called, so that what they do is still shown. */
export function unfollowed(what: string): Model {
  return (made) => {
    const { at, args } = made
    lose(at, `The analysis does not follow ${what}.`)
    call(at, allOf(args).filter(isActive), [undefined], listOf(json(at), json(at)))
    return json(at)
  }
}

/** A method that throws when its receiver is a prototype, as it is where a computed name merely may be a built-in's. */
export function unfollowedMethod(what: string): Model {
  return (made) => (isBuiltin(made.self) ? [] : unfollowed(what)(made))
}
