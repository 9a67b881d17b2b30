import { setTimeout as sleep } from 'node:timers/promises'
import { type CallToolResult, ProtocolError, type Tool } from '@modelcontextprotocol/client'
import type { z } from 'zod'
import type { Call } from '@/lib/calls/call'
import { LIMITS } from '@/lib/definition/limits'
import { UpstreamError } from '../upstream-error'
import type { Dialled } from './dial'
import { ExchangeTransport, exchanges } from './exchange'
import { explainFailure } from './explain-failure'

export type ConnectionEvents = {
  onListChanged(): void
  /** Something happened after which the tools may be different: the connection ended, say. */
  onDoubt(): void
}

const PAGE_MS = 20_000
const MOST_IN_FLIGHT = 512
const TRANSPORT_NAMES = { stdio: 'stdio', http: 'Streamable HTTP', sse: 'HTTP+SSE' }

/** One session with an upstream. */
export class Connection {
  /** False once it has closed, or is only finishing the calls that it has. */
  usable = true
  ended = false
  private inFlight = 0
  private listening = false
  private closing?: Promise<void>

  constructor(
    private readonly dialled: Dialled,
    private readonly events: ConnectionEvents,
  ) {
    dialled.client.setNotificationHandler('notifications/tools/list_changed', () => events.onListChanged())
    dialled.client.onclose = () => this.retire()
  }

  get protocol(): string {
    return `${TRANSPORT_NAMES[this.dialled.kind]}, ${this.dialled.client.getNegotiatedProtocolVersion()}`
  }

  /** Under the newer protocol, changes are announced only to those who ask. Without an answer, the timer still syncs. */
  async listen(): Promise<void> {
    const { client } = this.dialled
    if (this.listening || client.getProtocolEra() !== 'modern' || !client.getServerCapabilities()?.tools?.listChanged)
      return
    this.listening = true
    const subscription = await client.listen({ toolsListChanged: true }, { timeout: 5000 }).catch(() => null)
    void subscription?.closed.then(() => {
      this.listening = false
      this.events.onDoubt()
    })
  }

  async listPage<Page>(cursor: string | undefined, schema: z.ZodType<Page>, withinMs: number): Promise<Page> {
    const request = { method: 'tools/list', params: cursor === undefined ? {} : { cursor } }
    const timeout = Math.min(withinMs, PAGE_MS)
    try {
      return await this.exchange(undefined, (signal) =>
        this.dialled.client.request(request, schema, { signal, timeout }),
      )
    } catch (error) {
      const failure = explainFailure(error)
      const status = failure.httpStatus
      const sessionIsGone = status ? [400, 404, 410].includes(status) : !(error instanceof ProtocolError)
      if (sessionIsGone) this.retire()
      throw failure
    }
  }

  /** Throws if a call could not be sent now. */
  checkRoom(): void {
    if (this.inFlight >= MOST_IN_FLIGHT) throw new UpstreamError(`already has ${MOST_IN_FLIGHT} calls waiting`, 'limit')
  }

  /** Sends the call once. It throws the upstream's own `ProtocolError`, or an `UpstreamError`. */
  async callTool({ definition: { name, inputSchema }, args, signal, onProgress }: Call): Promise<CallToolResult> {
    if (!this.dialled.client.transport) throw new UpstreamError('closed the connection before the call was sent')
    try {
      return await this.exchange(signal, (signal) =>
        this.dialled.client.callTool(
          { name, arguments: args },
          {
            signal,
            // With the signed schema the SDK copies the right arguments to headers, and never lists and sends again.
            toolDefinition: { name, inputSchema } as Tool,
            timeout: LIMITS.upstreamIdleMs,
            resetTimeoutOnProgress: true,
            onprogress: ({ progress, total, message }) => onProgress?.({ progress, total, message }),
          },
        ),
      )
    } catch (error) {
      if (error instanceof ProtocolError || signal.aborted) throw error
      this.events.onDoubt()
      throw explainFailure(error)
    }
  }

  close(): Promise<void> {
    this.usable = false
    this.closing ??= this.end()
    return this.closing
  }

  /** Takes no more calls, and closes after those that it has. */
  retire(): void {
    if (this.usable) this.events.onDoubt()
    this.usable = false
    if (this.inFlight === 0) void this.close()
  }

  private async end(): Promise<void> {
    const { transport } = this.dialled
    const goodbye = transport instanceof ExchangeTransport ? transport.terminateSession().catch(() => {}) : null
    await Promise.race([goodbye, sleep(1000, null, { ref: false })])
    await transport.close()
    this.ended = true
  }

  private async exchange<T>(signal: AbortSignal | undefined, send: (signal?: AbortSignal) => Promise<T>): Promise<T> {
    const own = this.dialled.kind === 'http' ? new AbortController() : undefined
    const cancel = () => own?.abort()
    if (own) signal?.addEventListener('abort', cancel)
    this.inFlight++
    try {
      return await (own ? exchanges.run(own, send, own.signal) : send(signal))
    } catch (error) {
      const cause = this.dialled.transport.failure ?? own?.signal.reason ?? error
      cancel()
      throw error instanceof ProtocolError ? error : cause
    } finally {
      if (own) signal?.removeEventListener('abort', cancel)
      if (--this.inFlight === 0 && !this.usable) void this.close()
    }
  }
}
