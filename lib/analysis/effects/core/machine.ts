import type { Node } from 'acorn'
import type { Env } from '../language/scopes'
import type { Survey } from '../syntax/survey'
import { Observations } from './observations'
import { NOTHING, STRING, type Unknown, union, type Values } from './values'

/** A place in the source, in one call of the function around it. */
export type Site = { m: Machine; env: Env; node: Node }

/** Work that is done again whenever something that it read has grown. */
export type Task = { run: () => void; stale: boolean; running: boolean }

/** How far calls are told apart. */
export type Precision = { callDepth: number; splits: number }

export class Exhausted extends Error {}

const MAX_DEPTH = 600
const MAX_EAGER_DEPTH = 150

/** The state of one analysis. Values only ever grow, so running stale tasks until none is left ends. */
export class Machine {
  readonly seen = new Observations()
  /** Everything thrown or rejected anywhere, which is what any `catch` may get. */
  readonly thrown = new Cell(this)
  private readonly settled = new Cell(this)
  /** Which of `read` and `network` were seen. Tenant data is traced only when both were. */
  readonly disclosure = new Cell(this)
  readonly symbolsMade = new Cell(this)
  /** How many operations lie behind each computed string, so that a loop cannot make new ones for ever. */
  readonly generations = new Map<string, number>()
  current: Task | null = null
  place: Node
  private depth = 0
  private readonly waiting: Task[] = []
  private readonly texts = new Map<string, Unknown>()
  private readonly symbols = new Map<string, symbol>()

  constructor(
    handler: Node,
    readonly survey: Survey,
    readonly precision: Precision,
    private steps: number,
  ) {
    this.place = handler
  }

  spend(steps: number): void {
    this.steps -= steps
    if (this.steps < 0) throw new Exhausted()
  }

  enter(): void {
    this.spend(1)
    if (++this.depth > MAX_DEPTH) throw new Exhausted()
  }

  leave(): void {
    this.depth--
  }

  spawn(run: () => void): Task {
    const task = { run, stale: false, running: false }
    this.wake(task)
    return task
  }

  wake(task: Task): void {
    if (task.stale) return
    task.stale = true
    this.waiting.push(task)
  }

  /** Runs a callee in the middle of its caller, which spares the caller a second pass. */
  hurry(task: Task): void {
    if (task.stale && !task.running && this.depth < MAX_EAGER_DEPTH) this.perform(task)
  }

  drain(): void {
    for (const task of this.waiting) if (task.stale) this.perform(task)
    this.waiting.length = 0
  }

  /**
   * A safety net. Once all else is still, what was never seen to run is run too: a test that got no value takes both
   * ways, a loop over nothing takes a turn, and every accessor is called.
   */
  settle(): void {
    this.seen.doubtFromNowOn()
    this.settled.add([true])
    this.drain()
  }

  isSettled(): boolean {
    return this.settled.read().length > 0
  }

  text(prefix: string, tenant: boolean): Unknown {
    if (prefix === '' && !tenant) return STRING
    return kept(this.texts, `${Number(tenant)}${prefix}`, () => ({ ...STRING, prefix, tenant }))
  }

  textExcept({ prefix, tenant }: Unknown, except: readonly string[]): Unknown {
    return kept(this.texts, `${except} ${Number(tenant)}${prefix}`, () => ({ ...STRING, prefix, except, tenant }))
  }

  symbol(name: string): symbol {
    return kept(this.symbols, name, () => Symbol(name))
  }

  private perform(task: Task): void {
    const outer = this.current
    this.current = task
    task.stale = false
    task.running = true
    task.run()
    task.running = false
    this.current = outer
  }
}

/** Remembers which tasks have read something, and wakes them when it grows. */
export class Watched {
  private readers: Set<Task> | undefined

  constructor(readonly m: Machine) {}

  watch(): void {
    this.readers ??= new Set()
    if (this.m.current) this.readers.add(this.m.current)
  }

  changed(): void {
    if (!this.readers) return
    this.m.spend(this.readers.size)
    for (const task of this.readers) this.m.wake(task)
    this.readers = undefined
  }

  protected grown(known: Values, added: Values): Values {
    this.m.spend((known.length + added.length) >> 3)
    const values = union(known, added)
    if (values !== known) this.changed()
    return values
  }
}

export class Cell extends Watched {
  private values = NOTHING

  read(): Values {
    this.watch()
    return this.values
  }

  add(values: Values): void {
    this.values = this.grown(this.values, values)
  }
}

export function kept<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  let value = map.get(key)
  if (value === undefined) {
    value = make()
    map.set(key, value)
  }
  return value
}

/** The one thing of its `tag` that belongs to a site, however often the site is evaluated. */
export function ownedBy<Thing>({ env, node }: Site, tag: string, make: () => Thing): Thing {
  return kept(
    kept(env.owned, node, () => new Map()),
    tag,
    make,
  ) as Thing
}

export function cellAt(at: Site, tag: string): Cell {
  return ownedBy(at, `cell ${tag}`, () => new Cell(at.m))
}

/** Records that the analysis cannot follow the code here. */
export function lose(at: Site, reason: string): void {
  at.m.seen.lost(at.node, reason)
}

/** Records that the code needs something which the sandbox does not have. */
export function cannotRun(at: Site, reason: string): void {
  at.m.seen.missing(at.node, reason)
}
