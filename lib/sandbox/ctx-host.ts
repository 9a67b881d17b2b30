import { DATA_METHODS, type DataMethod } from '@/lib/definition/capabilities'
import type { Workspace } from '@/lib/documents/workspace'
import { CtxError } from './call-errors'
import type { Enforcer } from './enforcer'
import { nestsTooDeep, TOO_DEEP } from './nests-too-deep'
import { SANDBOX_LIMITS } from './sandbox-limits'
import { serveData } from './serve-data'
import { type Network, prepareFetch } from './serve-fetch'

/** The host's side of one call's `ctx`. Each call is judged as it arrives, and then waits for its turn. */
export class CtxHost {
  private closed = false
  private requests: AbortController | undefined
  private lastData: Promise<unknown> = Promise.resolve()
  private readonly lanes: Promise<unknown>[] = []
  private fetches = 0

  constructor(
    private readonly enforcer: Enforcer,
    private readonly documents: Workspace,
    private readonly network: Network,
  ) {}

  // Not async: a breach must be thrown before the next call is heard.
  serve(name: string, json: string): Promise<string> {
    const args = JSON.parse(json) as unknown[]
    if (name === 'fetch') return this.fetch(args)
    if (!Object.hasOwn(DATA_METHODS, name)) throw new Error('The sandbox asked for a capability that does not exist.')
    return this.data(name as DataMethod, args)
  }

  /** Ends the requests in flight, and drops the calls that still wait. */
  close(): void {
    this.closed = true
    this.requests?.abort()
  }

  // One at a time, so that each sees the writes before it, awaited or not.
  private data(method: DataMethod, [collection, ...args]: unknown[]): Promise<string> {
    if (typeof collection !== 'string') throw new CtxError(`ctx.data.${method}: Name the collection with a string.`)
    const tooDeep = args.some((value) => nestsTooDeep(value))
    this.enforcer.checkData(method, collection, tooDeep ? [] : args)
    if (tooDeep) throw new CtxError(`ctx.data.${method}: The value ${TOO_DEEP}.`)
    const answer = this.after(this.lastData, () => serveData(this.documents, method, collection, args))
    this.lastData = answer
    return answer
  }

  private fetch(args: unknown[]): Promise<string> {
    const send = prepareFetch(this.enforcer, this.network, args)
    this.requests ??= new AbortController()
    const { signal } = this.requests
    const lane = this.fetches++ % SANDBOX_LIMITS.requestsAtOnce
    const answer = this.after(this.lanes[lane], () => send(signal))
    this.lanes[lane] = answer
    return answer
  }

  private async after(previous: Promise<unknown> | undefined, work: () => Promise<string>): Promise<string> {
    await previous?.catch(() => {})
    if (this.closed) throw new CtxError('The call has ended.')
    return work()
  }
}
