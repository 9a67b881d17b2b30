import { Connection, type ConnectionEvents } from './connection/connection'
import { dial } from './connection/dial'
import { listTools } from './connection/list-tools'
import { upstreamFetch } from './connection/upstream-fetch'
import { secretsOf } from './endpoint'
import { Bearer } from './sign-in/bearer'
import { endpointOf, type Upstream } from './upstream'
import { UpstreamError } from './upstream-error'

export type Listed = { tools: unknown[]; connection: Connection }

/** Settings that are only replaced let the calls in flight finish. */
export type Closing = { finishCalls?: boolean }

const SHORTEST_SECRET = 6

/** Keeps one connection to an upstream, and dials again when that is lost. */
export class Line {
  private readonly ending = new AbortController()
  private readonly bearer: Bearer | undefined
  /** The newest last. Older ones may still be finishing calls. */
  private connections: Connection[] = []

  constructor(
    private readonly upstream: Upstream,
    private readonly events: ConnectionEvents,
  ) {
    this.bearer = upstream.oauth && new Bearer(upstream)
  }

  get closed(): boolean {
    return this.ending.signal.aborted
  }

  /** One at a time. `onStart` is called just before the first page is asked for. */
  async list(onStart: () => void): Promise<Listed> {
    const old = this.connections.at(-1)
    const connection = old?.usable ? old : await this.connect()
    await connection.listen()
    onStart()
    try {
      return { tools: await listTools(connection), connection }
    } catch (error) {
      // The upstream may have restarted and forgotten the session. Listing again is harmless.
      if (connection === old && !old.usable) return this.list(onStart)
      throw error
    }
  }

  /** The upstream's own words, without the secrets that it was given. */
  redact(text: string): string {
    return [...secretsOf(endpointOf(this.upstream)), this.bearer?.token ?? '']
      .filter((secret) => secret.length >= SHORTEST_SECRET)
      .sort((a, b) => b.length - a.length)
      .reduce((safe, secret) => safe.replaceAll(secret, '[hidden]'), text)
  }

  async close({ finishCalls }: Closing): Promise<void> {
    this.ending.abort(new UpstreamError('is being disconnected'))
    await Promise.all(this.connections.map((connection) => (finishCalls ? connection.retire() : connection.close())))
  }

  private async connect(): Promise<Connection> {
    const { signal } = this.ending
    const endpoint = endpointOf(this.upstream)
    const plain = 'url' in endpoint ? upstreamFetch(this.upstream, endpoint) : undefined
    const fetch = plain && (this.bearer?.signing(plain) ?? plain)
    const connection = new Connection(await dial({ endpoint, fetch, signal, onDeaf: this.events.onDoubt }), this.events)
    this.connections = [...this.connections.filter(({ ended }) => !ended), connection]
    if (signal.aborted) await connection.close()
    signal.throwIfAborted()
    return connection
  }
}
