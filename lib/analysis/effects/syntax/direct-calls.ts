import type { AnyNode, CallExpression, Pattern } from 'acorn'
import type { Variable } from 'eslint-scope'
import { DATA_METHODS, type DataMethod, FETCH, fetchEffects } from '@/lib/definition/capabilities'
import type { ParsedHandler } from '@/lib/definition/parse-handler'
import { originsOf } from '../context/origins'
import type { Use } from '../core/observations'
import { STRING } from '../core/values'
import { helperOf } from './helpers'
import type { Survey } from './survey'
import { walk } from './walk'

type Path = 'ctx' | 'data' | 'fetch' | DataMethod

const ANY_REQUEST: Use = { via: 'fetch', effects: FETCH.otherMethods, target: null, malformed: false }

/**
 * Every use of a capability, each at its worst, if the source does nothing with `ctx` and `ctx.data` but name their
 * parts and pass them to its own named functions. No other capability is in reach then, whatever it does. Otherwise null.
 */
export function directCalls({ handler }: ParsedHandler, survey: Survey): Map<AnyNode, Use> | null {
  const { named, argumentsOf } = survey
  const [first, second] = handler.params
  if (argumentsOf.has(handler) || first?.type === 'RestElement') return null
  const parents = new Map<object, AnyNode>()
  walk(handler, (node, parent) => parents.set(node, parent))
  const calls = new Map<AnyNode, Use>()
  const aliases = new Map<Variable, Path>()

  function bind(pattern: Pattern, path: Path | undefined): boolean {
    if (!path) return false
    if (pattern.type === 'ObjectPattern') {
      return pattern.properties.every(
        (part) => part.type === 'Property' && !part.computed && bind(part.value, step(path, part.key)),
      )
    }
    const variable = pattern.type === 'Identifier' ? named.get(pattern) : undefined
    if (!variable || (aliases.get(variable) ?? path) !== path) return false
    aliases.set(variable, path)
    return true
  }

  function isBounded(node: AnyNode, path: Path | undefined): boolean {
    if (!path) return false
    if (staysDirect(node, path)) return true
    if (path === 'ctx' || path === 'data') return false
    // One capability leads to no other, so wherever it goes, it can do only its own worst.
    calls.set(node, path === 'fetch' ? ANY_REQUEST : dataCall([], path))
    return true
  }

  function staysDirect(node: AnyNode, path: Path): boolean {
    const parent = parents.get(node)
    if (!parent) return false
    if (parent.type === 'MemberExpression' && parent.object === node && !parent.computed) {
      return isBounded(parent, step(path, parent.property))
    }
    if (parent.type === 'VariableDeclarator' && parent.init === node) return bind(parent.id, path)
    if (parent.type !== 'CallExpression') return false
    if (parent.callee !== node) {
      const parameter = helperOf(parent, survey)?.params[(parent.arguments as object[]).indexOf(node)]
      return parameter !== undefined && bind(parameter, path)
    }
    if (path === 'ctx' || path === 'data') return false
    calls.set(parent, path === 'fetch' ? request(parent) : dataCall(parent.arguments, path))
    return true
  }

  if (second && !bind(second, 'ctx')) return null
  for (const [{ references }, path] of aliases) {
    if (!references.every((use) => !use.isRead() || isBounded(use.identifier as AnyNode, path))) return null
  }
  return calls
}

function step(path: Path, key: AnyNode): Path | undefined {
  const name = key.type === 'Identifier' ? key.name : ''
  if (path === 'ctx') return name === 'data' || name === 'fetch' ? name : undefined
  return path === 'data' && Object.hasOwn(DATA_METHODS, name) ? (name as DataMethod) : undefined
}

const stringIn = (node: AnyNode | undefined) =>
  node?.type === 'Literal' && typeof node.value === 'string' ? node.value : null

function dataCall([collection]: AnyNode[], method: DataMethod): Use {
  return { via: 'data', effects: DATA_METHODS[method].effects, target: stringIn(collection), malformed: false }
}

function request({ arguments: [url, init] }: CallExpression): Use {
  const start = url?.type === 'TemplateLiteral' ? url.quasis[0]?.value.cooked : stringIn(url)
  const [origin] = originsOf({ ...STRING, prefix: start ?? '' })
  const method = url?.type === 'SpreadElement' ? null : methodIn(init)
  const effects = method === null ? FETCH.otherMethods : fetchEffects(method)
  return { via: 'fetch', effects, target: origin ? new URL(origin).host : null, malformed: false }
}

function methodIn(init: AnyNode | undefined): string | null {
  if (!init) return 'GET'
  if (init.type !== 'ObjectExpression') return null
  let method: string | null = 'GET'
  for (const part of init.properties) {
    // A method or accessor would be handed the object as `this`, and could change it.
    if (part.type !== 'Property' || part.computed || part.method || part.kind !== 'init') return null
    if (part.key.type !== 'Identifier' || part.key.name === '__proto__') return null
    if (part.key.name === 'method') method = stringIn(part.value)
  }
  return method
}
