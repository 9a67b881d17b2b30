import { EventEmitter } from 'node:events'

const KEEP_ALIVE_MS = 15_000

/** A response of server-sent events, written to as a Node response is. It emits `close` once, whichever side ends it. */
export class EventStream extends EventEmitter<{ close: [] }> {
  readonly response: Response
  #body: ReadableStreamDefaultController<Uint8Array> | undefined
  readonly #keepAlive = setInterval(() => this.write(': keepalive\n\n'), KEEP_ALIVE_MS)

  constructor() {
    super()
    const body = new ReadableStream<Uint8Array>(
      {
        start: (controller) => {
          this.#body = controller
        },
        cancel: () => this.#closed(),
      },
      new ByteLengthQueuingStrategy({ highWaterMark: 0 }),
    )
    this.response = new Response(body, { headers: { 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' } })
  }

  get unreadBytes(): number {
    return -(this.#body?.desiredSize ?? 0)
  }

  write(text: string): void {
    this.#body?.enqueue(Buffer.from(text))
  }

  end(): void {
    this.#body?.close()
    this.#closed()
  }

  #closed(): void {
    if (!this.#body) return
    this.#body = undefined
    clearInterval(this.#keepAlive)
    this.emit('close')
  }
}
