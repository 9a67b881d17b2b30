import { setTimeout as sleep } from 'node:timers/promises'
import { type Actor, system } from '@/lib/access/actor'
import type { Changes } from '@/lib/sources/changes/changes'
import { applySyncUnchecked } from './apply-sync'
import type { Connection } from './connection/connection'
import { type Closing, Line, type Listed } from './line'
import { addressOf, type Upstream } from './upstream'
import { UpstreamError } from './upstream-error'

const SYNC = system('sync')
const RETRY_MS = 1000

/** A list, with the count of doubts and the time when it was asked for. */
type Seen = Listed & { doubts: number; at: number }

/** This process's link to one upstream. It lets calls through only on a connection whose tools have been synced. */
export class Link {
  readonly address: string
  readonly line: Line
  /** Counts the times at which the tools may have changed. `synced` holds the count that the last good sync covers. */
  private doubts = 0
  private synced?: Pick<Seen, 'connection' | 'doubts'>
  private failure?: { error: unknown; at: number }
  private last: Promise<unknown> = Promise.resolve()
  private syncs = 0
  private queued?: Promise<void>
  private restUntil = 0

  constructor(readonly upstream: Upstream) {
    this.address = addressOf(upstream)
    this.line = new Line(upstream, {
      onDoubt: () => this.doubts++,
      onListChanged: () => {
        this.doubts++
        void this.refresh()
      },
    })
  }

  /** The connection, unless a sync has to come first. */
  ready(doubts = this.doubts): Connection | undefined {
    return this.synced && this.synced.doubts >= doubts && this.synced.connection.usable
      ? this.synced.connection
      : undefined
  }

  async whenReady(): Promise<Connection> {
    const { doubts } = this
    await this.last
    if (!this.ready(doubts) && !(this.failure && Date.now() - this.failure.at < RETRY_MS)) await this.refresh()
    const connection = this.ready(doubts)
    if (!connection) throw this.failure?.error ?? new UpstreamError('closed the connection before the call was sent')
    return connection
  }

  sync(actor: Actor): Promise<Changes> {
    return this.inTurn(() => this.run(actor))
  }

  /** The first sync. `store` runs once the upstream has given a whole list. */
  attach(actor: Actor, store: () => Promise<void>): Promise<Changes> {
    return this.inTurn(async () => {
      const first = await this.list()
      await store()
      return this.run(actor, first)
    })
  }

  /** For the timer. When the upstream is not `due`, it only mends a doubt, and leaves a failure for the next turn. */
  tend(due: boolean): void {
    if (this.syncs === 0 && (due || (this.synced && !this.ready() && !this.failure))) void this.refresh()
  }

  async close(closing: Closing = {}): Promise<void> {
    await this.line.close(closing)
    await this.last
  }

  /** One sync for all who ask meanwhile. It rests between them, so that announcing changes without end gains little. */
  private refresh(): Promise<void> {
    this.queued ??= (async () => {
      await this.last
      await sleep(Math.max(0, this.restUntil - Date.now()), null, { ref: false })
      this.queued = undefined
      if (!this.line.closed) await this.sync(SYNC).catch(() => {})
    })()
    return this.queued
  }

  private inTurn(work: () => Promise<Changes>): Promise<Changes> {
    this.syncs++
    const result = this.last.then(work).finally(() => this.syncs--)
    this.last = result.catch(() => {})
    return result
  }

  private async list(): Promise<Seen> {
    let start = { doubts: 0, at: 0 }
    const listed = await this.line.list(() => {
      start = { doubts: this.doubts, at: Date.now() }
    })
    return { ...listed, ...start }
  }

  private async run(actor: Actor, first?: Seen): Promise<Changes> {
    let seen: Seen | undefined
    const list = async () => {
      seen = (seen ? undefined : first) ?? (await this.list())
      return seen
    }
    try {
      const changes = await applySyncUnchecked(actor, this.upstream, list, () => this.line.closed)
      const { connection, doubts } = seen as Seen
      this.synced = { connection, doubts }
      this.failure = undefined
      return changes
    } catch (error) {
      this.failure = { error, at: Date.now() }
      throw error
    } finally {
      const restMs = seen ? Math.min(5000, 100 + 3 * (Date.now() - seen.at)) : RETRY_MS
      if (actor.kind === 'system') this.restUntil = Date.now() + restMs
    }
  }
}
