import { type Kind, prototypeOf } from '../builtins/registry'
import type { Code } from '../language/calls'
import { noticeHooks } from './hooks'
import { ownedBy, type Site, Watched } from './machine'
import { matches, mayBeNumeric } from './selectors'
import {
  builtin,
  gather,
  type Key,
  type Model,
  NOTHING,
  type Selector,
  type Unknown,
  union,
  type Value,
  type Values,
} from './values'

/** Among a property's values: the object may lack it. */
export const ABSENT = builtin('namespace', 'absent')
/** Among a stored property's values: it may be absent, or hold what was stored under a computed name. */
export const UNLISTED = builtin('namespace', 'unlisted')

/**
 * `rest` and `items` hold what was stored under unknown names and indexes; `written` the names assigned after the
 * object was made; `asked` the names read, if it has accessors; `heirs` the objects that inherit from it. Slots of other names belong to the built-ins.
 */
type Slot = 'rest' | 'items' | 'protos' | 'heirs' | 'written' | 'awaited' | 'tenant' | (string & {})

/** All the objects made at one site. Nothing is ever taken out of one: a write adds to what a property can be. */
export class Obj extends Watched {
  readonly type = 'object'
  readonly props = new Map<Key, Values>()
  readonly accessors = new Map<Selector, { getters: Values; setters: Values }>()
  private readonly slots = new Map<Slot, Values>()
  /** For a function: its source, or a model when a built-in made it. */
  code?: Code
  model?: Model
  /** For a proxy: what reading a property gives. */
  intercept?: (at: Site, selector: Selector) => Values
  /** Its properties may not be enumerable, as those of a class are not. */
  hidden = false
  filled = false
  hooked = false

  constructor(
    readonly at: Site,
    readonly kind: Kind,
    /** Tells it from the other objects of its site. */
    readonly tag: string,
  ) {
    super(at.m)
  }

  slot(name: Slot): Values {
    this.watch()
    return this.slots.get(name) ?? NOTHING
  }

  addTo(name: Slot, values: Values): void {
    if (values.length > 0) this.slots.set(name, this.grown(this.slots.get(name) ?? NOTHING, values))
  }

  keys(): Key[] {
    this.watch()
    this.m.spend(this.props.size)
    return [...this.props.keys()]
  }

  /** What the object itself has under a name, with ABSENT if it may have nothing. */
  own(selector: Selector): Values {
    if (this.accessors.size > 0) this.addTo('asked', [selector])
    this.watch()
    const stored =
      typeof selector === 'object'
        ? union(
            gather(this.keys(), (key) => (matches(selector, key) ? (this.props.get(key) ?? NOTHING) : NOTHING)),
            [UNLISTED],
          )
        : (this.props.get(selector) ?? [UNLISTED])
    if (!stored.includes(UNLISTED)) return stored
    let values = union(without(stored, UNLISTED), [ABSENT])
    if (typeof selector !== 'symbol') values = union(values, this.slot('rest'))
    return mayBeNumeric(selector) ? union(values, this.slot('items')) : values
  }

  /** Stores values under a name, or under every name that an unknown one can be. */
  put(selector: Selector, values: Values): void {
    if (typeof selector === 'object') {
      this.putUnlisted(selector, present(values))
      this.m.spend(this.props.size)
      for (const key of this.props.keys()) if (matches(selector, key)) this.putNamed(key, values)
    } else {
      this.putNamed(selector, values)
      noticeHooks(this, selector, values)
    }
  }

  /** The same, but for the properties that are known to be there. */
  putUnlisted(selector: Unknown, values: Values): void {
    this.addTo(selector.of === 'number' ? 'items' : 'rest', values)
    noticeHooks(this, selector, values)
  }

  /** Gives a new object the properties that it is born with. Only these can be known to be there. */
  fill(props: ReadonlyMap<Key, Values>): this {
    if (this.filled) {
      for (const key of this.props.keys()) if (!props.has(key)) this.putNamed(key, [UNLISTED])
    } else {
      for (const key of props.keys()) if (!this.props.has(key)) this.props.set(key, NOTHING)
    }
    this.m.spend(this.props.size)
    this.filled = true
    for (const [key, values] of props) this.put(key, values)
    return this
  }

  private putNamed(key: Key, values: Values): void {
    this.props.set(key, this.grown(this.props.get(key) ?? [UNLISTED], values))
  }
}

/** Whether its class gives it no iterator and no methods that call others, so that it can be made to play any part. */
export const isBare = ({ kind }: Obj): boolean => kind === 'Object' || kind === 'Function' || kind === 'Error'

export const without = (values: Values, unwanted: Value): Values =>
  values.includes(unwanted) ? values.filter((value) => value !== unwanted) : values
export const present = (values: Values): Values => without(without(values, ABSENT), UNLISTED)

/** An object with no prototype yet. */
export function allocateBare(at: Site, kind: Kind, tag: string): Obj {
  const name = `bare ${kind} ${tag}`
  return ownedBy(at, name, () => new Obj(at, kind, name))
}

export function allocate(at: Site, kind: Kind, tag = ''): Obj {
  const name = `${kind} ${tag}`
  return ownedBy(at, name, () => {
    const obj = new Obj(at, kind, name)
    obj.addTo('protos', [prototypeOf(kind)])
    if (kind === 'json') obj.addTo('rest', [obj])
    return obj
  })
}

export function json(at: Site, tenant = false, tag = ''): Values {
  const obj = allocate(at, 'json', tag)
  if (tenant) obj.addTo('tenant', [true])
  return [obj]
}

export function record(at: Site, tag: string, props: Record<string, Values>): Obj {
  return allocate(at, 'Object', tag).fill(new Map(Object.entries(props)))
}

/** A function that a built-in makes, such as a promise's `resolve`. */
export function modelled(at: Site, tag: string, model: Model): Obj {
  const made = allocate(at, 'Function', tag)
  made.model ??= model
  return made
}
