import { formatBytes, LIMITS } from '@/lib/definition/limits'
import { CallEnded, CtxError } from './call-errors'
import { pool } from './pool/pool'
import type { Thread } from './pool/thread'
import type { Answer, ConsoleLine, Ending, FromWorker } from './protocol'
import { SANDBOX_LIMITS } from './sandbox-limits'

export type Script = {
  tenant: string
  script: string
  args: string
  signal: AbortSignal
  /**
   * Serves one `ctx` call with JSON. A `CtxError` goes to the handler; any other error ends the run, and is passed on.
   * What it throws at once is acted on before the next call is heard.
   */
  serve(name: string, args: string): Promise<string>
  onConsole?: (line: ConsoleLine) => void
}

const BUSY = 'Too many calls are waiting for a sandbox. Try again shortly.'
const TOO_LONG = `The handler went past the limit of ${LIMITS.handlerMs / 1000} s.`
const TOO_MUCH = `The handler went past the limit of ${formatBytes(SANDBOX_LIMITS.receivedBytes)} received from ctx.`

/** Runs a script in a clean sandbox when its tenant's turn comes. Rejects with `CallEnded` if the host cuts it short. */
export function runScript({ tenant, script, args, signal, serve, onConsole }: Script): Promise<Ending> {
  const sandboxes = pool()
  const run = ++sandboxes.lastRun
  let thread: Thread | undefined
  let leaveQueue: (() => void) | null
  let receivedBytes = 0
  let over = false

  return new Promise((resolve, reject) => {
    const finish = () => {
      over = true
      clearTimeout(timer)
      signal.removeEventListener('abort', cancel)
    }
    const fail = (error: unknown) => {
      if (over) return
      finish()
      leaveQueue?.()
      thread?.send({ type: 'stop', run })
      reject(error)
    }
    const cancel = () => fail(new CallEnded('cancelled', 'The call was cancelled.'))
    const timer = setTimeout(() => fail(new CallEnded('limit', thread ? TOO_LONG : BUSY)), LIMITS.handlerMs)

    const answer = (call: number, { ok, text }: Answer) => {
      receivedBytes += text.length
      if (receivedBytes > SANDBOX_LIMITS.receivedBytes) fail(new CallEnded('limit', TOO_MUCH))
      if (!over) thread?.send({ type: 'answer', run, call, ok, text })
    }
    const serveCall = async (call: number, name: string, json: string) => {
      try {
        answer(call, { ok: true, text: await serve(name, json) })
      } catch (error) {
        if (error instanceof CtxError) answer(call, { ok: false, text: error.message })
        else fail(error)
      }
    }
    const listen = (message: FromWorker) => {
      // The place is held until the worker has let go of the memory, even if the caller was answered before.
      if (message.type === 'end') sandboxes.turns.release(tenant)
      if (over) return
      if (message.type === 'call') void serveCall(message.call, message.name, message.args)
      else if (message.type === 'console') onConsole?.({ level: message.level, text: message.text })
      else {
        finish()
        resolve(message)
      }
    }

    if (signal.aborted) return cancel()
    signal.addEventListener('abort', cancel)
    leaveQueue = sandboxes.turns.request(tenant, () => {
      timer.refresh()
      thread = sandboxes.threadFor(tenant)
      thread.start(tenant, { type: 'start', run, script, args, keepConsole: onConsole !== undefined }, listen)
    })
    if (!leaveQueue) fail(new CallEnded('limit', BUSY))
  })
}
