import type { CallExpression, ObjectExpression } from 'acorn'
import { Draft, namesOf, propertiesOf, unnamedOf } from '../core/draft'
import { iterate } from '../core/iteration'
import type { Site } from '../core/machine'
import { allocate, allocateBare, type Obj, present } from '../core/objects'
import { closureOf, get, inherit, link, set } from '../core/properties'
import { toSelectors } from '../core/selectors'
import { allOf, isExact, listOf, skip, toArray } from '../core/sequences'
import { derived, holdsTenantData } from '../core/tenant-data'
import {
  BOOLEAN,
  type Call,
  gather,
  isBuiltin,
  isObj,
  type Selector,
  STRING,
  union,
  type Value,
  type Values,
} from '../core/values'
import { arrayOf } from './arrays'
import { groupElements } from './collections'
import { defineProperties, defineProperty, describeProperty } from './descriptors'
import { objectMembers, toObjects } from './object-prototype'
import { arg, type Owners, unfollowed } from './tables'

export function objectOwners(): Owners {
  const toObject = (made: Call) => toObjects(made.at, arg(made, 0))
  return {
    Object: {
      call: toObject,
      construct: toObject,
      members: objectMembers(),
      statics: {
        keys: (made) => arrayOf(made.at, namesIn(made.at, arg(made, 0), false)),
        getOwnPropertyNames: allNames,
        values: (made) =>
          arrayOf(
            made.at,
            gather(enumerableIn(made), ([, values]) => values),
          ),
        entries,
        fromEntries,
        assign,
        groupBy,
        create,
        'freeze seal preventExtensions': (made) => arg(made, 0),
        'is hasOwn isFrozen isSealed isExtensible': () => [BOOLEAN],
        defineProperty,
        defineProperties: (made) => defineProperties(made.at, arg(made, 0), arg(made, 1)),
        getOwnPropertyDescriptor: describeProperty,
        getPrototypeOf: prototypesOf,
        setPrototypeOf,
        'getOwnPropertyDescriptors getOwnPropertySymbols': unfollowed('this kind of reflection'),
      },
    },
  }
}

/** The names that `Object.keys` or `for…in` may give. */
export function namesIn(at: Site, values: Values, inherited: boolean): Values {
  const holders = inherited ? gather(values, (value) => (isObj(value) ? closureOf(value, 'protos') : [value])) : values
  return gather(holders, (holder) => {
    if (isBuiltin(holder) && /^(Object|Function|Error)\.prototype$/.test(holder.name)) return []
    const names = namesOf(holder).filter((name) => typeof name === 'string')
    return unnamedOf(holder).length > 0 ? [...names, at.m.text('', holdsTenantData(at.m, [holder]))] : names
  })
}

/** With those that are not enumerable, which only a plain object is known to lack. */
export function allNames(made: Call): Values {
  const values = arg(made, 0)
  const listed = (value: Value) =>
    isObj(value) ? value.kind === 'Object' && value.slot('protos').length === 1 : isContext(value)
  return arrayOf(made.at, union(namesIn(made.at, values, false), values.every(listed) ? [] : [STRING]))
}

export const isContext = (value: Value): boolean => isBuiltin(value) && value.role === 'context'

function enumerableIn(made: Call): [Selector, Values][] {
  return propertiesOf(arg(made, 0)).filter(([name, values]) => typeof name !== 'symbol' && values.length > 0)
}

function entries(made: Call): Values {
  const { at } = made
  const pairs = gather(enumerableIn(made), ([name, values]) =>
    typeof name === 'string'
      ? [toArray(at, listOf([name], values), `entry ${name}`)]
      : [toArray(at, listOf(derived(at.m, [STRING], values), values), 'other entry')],
  )
  return arrayOf(at, pairs)
}

function fromEntries(made: Call): Values {
  const { at } = made
  const result = allocate(at, 'Object', 'from entries')
  for (const pair of iterate(at, arg(made, 0))) {
    for (const selector of toSelectors(at.m, get(at, [pair], '0'))) result.put(selector, get(at, [pair], '1'))
  }
  return [result]
}

function assign(made: Call): Values {
  const { at, args } = made
  const targets = toObjects(at, arg(made, 0))
  const [target] = targets
  if (targets.length === 1 && isExact(args) && isObj(target) && isFreshLiteral(at, target)) {
    // Nothing else holds the target, so later sources replace earlier ones, as in a spread.
    const draft = new Draft(at)
    for (const sources of args.fixed) draft.spread(sources)
    const merged = draft.into(allocate(at, 'Object', 'assigned'))
    inherit(at, merged, present(merged.own('__proto__')).filter(isObjectOrNull))
    return [merged]
  }
  for (const [name, values] of propertiesOf(allOf(skip(args, 1)))) set(at, targets, [name], values)
  return targets
}

function isFreshLiteral({ node, env }: Site, target: Obj): boolean {
  const literal = (node as CallExpression).arguments?.[0] as ObjectExpression | undefined
  const direct = target.at.node === literal && target.at.env === env && literal.type === 'ObjectExpression'
  return direct && !target.hooked && target.slot('protos').length === 1
}

const isObjectOrNull = (value: Value) => value === null || isObj(value) || isBuiltin(value)

function groupBy(made: Call): Values {
  const groups = allocateBare(made.at, 'Object', 'groups')
  link(groups, [null])
  const { keys, lists } = groupElements(made)
  for (const selector of toSelectors(made.at.m, keys)) groups.put(selector, lists)
  return [groups]
}

function create(made: Call): Values {
  const created = allocateBare(made.at, 'Object', 'created')
  link(created, arg(made, 0).filter(isObjectOrNull))
  return defineProperties(made.at, [created], arg(made, 1))
}

export function setPrototypeOf(made: Call): Values {
  set(made.at, arg(made, 0), ['__proto__'], arg(made, 1))
  return arg(made, 0)
}

export function prototypesOf(made: Call): Values {
  return gather(arg(made, 0), (value) =>
    isContext(value) ? [null] : union(get(made.at, [value], '__proto__'), isObj(value) ? value.slot('protos') : []),
  )
}
