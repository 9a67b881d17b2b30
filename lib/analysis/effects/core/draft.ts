import type { Site } from './machine'
import { ABSENT, type Obj, present, UNLISTED } from './objects'
import { matches, mayBeNumeric } from './selectors'
import {
  gather,
  INHERITED,
  isBuiltin,
  isObj,
  isString,
  type Key,
  NUMBER,
  type Selector,
  SOME_BUILTIN,
  STRING,
  type Unknown,
  union,
  type Value,
  type Values,
} from './values'

/** The properties of an object that is being written out. Unlike an assignment, a later entry replaces an earlier one. */
export class Draft {
  private readonly props = new Map<Key, Values>()
  private readonly unnamed: [Unknown, Values][] = []

  constructor(private readonly at: Site) {}

  define(selectors: readonly Selector[], values: Values): void {
    const [only] = selectors
    // Symbols made at one site are one value here, though many at run time.
    if (selectors.length === 1 && typeof only === 'string') this.props.set(only, values)
    else for (const selector of selectors) this.mayDefine(selector, values)
  }

  spread(sources: Values): void {
    const names = new Set([...this.props.keys(), ...sources.flatMap(namesOf)])
    this.at.m.spend(names.size * sources.length)
    for (const name of names) {
      const values = gather(sources, (source) => enumerable(source, name))
      if (values.includes(ABSENT)) this.props.set(name, union(this.props.get(name) ?? [UNLISTED], present(values)))
      else if (sources.length > 0) this.props.set(name, values)
    }
    for (const source of sources) this.unnamed.push(...unnamedOf(source))
  }

  /** Leaves out one property, whose name is one of these. */
  omit(selectors: readonly Selector[]): void {
    const [only] = selectors
    if (selectors.length === 1 && typeof only === 'string') this.props.set(only, [ABSENT])
    else {
      this.at.m.spend(this.props.size * selectors.length)
      for (const [key, known] of this.props) {
        if (selectors.some((selector) => matches(selector, key))) this.props.set(key, union(known, [ABSENT]))
      }
    }
  }

  into(obj: Obj): Obj {
    obj.fill(this.props)
    for (const [selector, values] of this.unnamed) obj.putUnlisted(selector, values)
    return obj
  }

  private mayDefine(selector: Selector, values: Values): void {
    if (typeof selector !== 'object') {
      this.props.set(selector, union(this.props.get(selector) ?? [UNLISTED], values))
      return
    }
    this.at.m.spend(this.props.size)
    for (const [key, known] of this.props) if (matches(selector, key)) this.props.set(key, union(known, values))
    this.unnamed.push([selector, values])
  }
}

/** The known names of a value's own enumerable properties, and perhaps some more. */
export function namesOf(value: Value): Key[] {
  if (isObj(value)) return value.keys()
  return isBuiltin(value) && value.role === 'context' ? [...value.members.keys()] : []
}

/** What a value has under names that are not known. */
export function unnamedOf(value: Value): [Unknown, Values][] {
  if (isString(value)) return [[NUMBER, [STRING]]]
  if (mayHaveEnumerableMethods(value)) return [[STRING, [SOME_BUILTIN]]]
  if (!isObj(value)) return []
  const unnamed: [Unknown, Values][] = [
    [STRING, value.slot('rest')],
    [NUMBER, value.slot('items')],
  ]
  return unnamed.filter(([, values]) => values.length > 0)
}

/** What copying a value takes from it under one name, with ABSENT if that may be nothing. */
export function enumerable(value: Value, name: Key): Values {
  if (isObj(value)) return value.kind === 'Object' && !value.hidden ? value.own(name) : union(value.own(name), [ABSENT])
  if (isBuiltin(value) && value.role === 'context') return value.members.get(name) ?? [ABSENT]
  if (mayHaveEnumerableMethods(value)) return [SOME_BUILTIN, ABSENT]
  return isString(value) && mayBeNumeric(name) ? [STRING, ABSENT] : [ABSENT]
}

/** Every own property of the values, each with what it holds. */
export function propertiesOf(values: Values): [Selector, Values][] {
  return values.flatMap((value) => [
    ...namesOf(value).map((name): [Selector, Values] => [name, present(enumerable(value, name))]),
    ...unnamedOf(value),
  ])
}

/** As `console` and the prototype of URL do. */
function mayHaveEnumerableMethods(value: Value): boolean {
  return isBuiltin(value) && value.role !== 'context' && value.role !== 'capability' && value !== INHERITED
}
