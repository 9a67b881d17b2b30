import { formatBytes, LIMITS } from '@/lib/definition/limits'
import { lineInHandler } from '@/lib/definition/parse-handler'
import type { Ending } from '../protocol'
import { SANDBOX_LIMITS } from '../sandbox-limits'

export const HANDLER_FILE = 'handler'

const past = (limit: string): Ending => ({ kind: 'limit', text: `The handler went past the limit of ${limit}.` })

export const PAST = {
  cpu: past(`${LIMITS.handlerCpuMs / 1000} s of CPU`),
  memory: past(`${formatBytes(LIMITS.handlerMemoryBytes)} of memory`),
  stack: past('the call stack'),
  calls: past(`${LIMITS.handlerCtxCalls.toLocaleString('en')} ctx calls`),
  sent: past(`${formatBytes(SANDBOX_LIMITS.sentBytes)} passed to ctx`),
  result: past(`${formatBytes(LIMITS.storedResultBytes)} for a result`),
}

export const NEVER_SETTLES: Ending = { kind: 'error', text: 'The handler waits for a promise that nothing can settle.' }

export function thrown(message: string, stack = ''): Ending {
  // With no memory left for an error, the engine throws null.
  if (/^null$|^InternalError: (out of memory|string too long)|malloc failed/.test(message)) return PAST.memory
  if (/^RangeError: Maximum call stack|^InternalError: stack overflow/.test(message)) return PAST.stack
  const [, line] = stack.match(new RegExp(`\\b${HANDLER_FILE}:(\\d+):(\\d+)`)) ?? []
  const place = line ? ` (line ${lineInHandler(Number(line))})` : ''
  return { kind: 'error', text: `${message.slice(0, SANDBOX_LIMITS.errorLength).toWellFormed()}${place}` }
}

export function crashed(error: unknown): Ending {
  // An extension that cannot allocate aborts the engine.
  return error instanceof WebAssembly.RuntimeError ? PAST.memory : thrown(String(error))
}
