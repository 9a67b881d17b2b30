import { randomUUID } from 'node:crypto'
import type { JSValueHandle } from 'quickjs-wasi'
import { LIMITS } from '@/lib/definition/limits'
import type { Answer, Ending, FromWorker } from '../protocol'
import { SANDBOX_LIMITS } from '../sandbox-limits'
import { NEVER_SETTLES, PAST, thrown } from './endings'
import type { Machine, Occupant } from './machine'

type Setting = { run: number; keepConsole: boolean; post(message: FromWorker): void }

/**
 * One call on one machine. It ends once the handler has settled and so has every `ctx` call, awaited or not, so nothing
 * that the handler set going escapes the host's notice.
 */
export class Execution implements Occupant {
  cpuLeft: number = LIMITS.handlerCpuMs
  overLimit: Ending | null = null
  private readonly inputs: (() => void)[] = []
  private calls = 0
  private unanswered = 0
  private sentBytes = 0
  private consoleLines = 0
  private settled: Ending | null = null
  private readonly unhandled = new Map<number, [promise: JSValueHandle, reason: JSValueHandle]>()

  constructor(
    readonly machine: Machine,
    readonly setting: Setting,
  ) {
    machine.occupant = this
  }

  start(bytecode: Uint8Array, args: string): void {
    this.inputs.push(() => this.machine.invoke('start', this.machine.load(bytecode), args))
  }

  answer(call: number, { ok, text }: Answer): void {
    this.inputs.push(() => {
      this.unanswered--
      this.machine.invoke('answer', call, Number(ok), text)
    })
  }

  /** Gives the handler what has arrived for it, and runs it until it waits again. Null unless that is its end. */
  advance(): Ending | null {
    const began = performance.now()
    for (const enter of this.inputs.splice(0)) {
      enter()
      while (!this.overLimit && this.machine.runJobs());
    }
    this.cpuLeft -= performance.now() - began
    return this.ending()
  }

  call(name: string, args: string): number {
    this.sentBytes += Buffer.byteLength(args)
    if (++this.calls > LIMITS.handlerCtxCalls) this.overLimit ??= PAST.calls
    if (this.sentBytes > SANDBOX_LIMITS.sentBytes) this.overLimit ??= PAST.sent
    if (!this.overLimit) this.setting.post({ type: 'call', run: this.setting.run, call: this.calls, name, args })
    this.unanswered++
    return this.calls
  }

  settle(kind: string, text: string): undefined {
    if (kind === 'error') this.settled = described(text)
    else if (Buffer.byteLength(text) > LIMITS.storedResultBytes) this.settled = PAST.result
    else this.settled = { kind: kind === 'text' ? 'text' : 'json', text }
  }

  log(level: string, line: string): undefined {
    const { keepConsole, post, run } = this.setting
    if (!keepConsole || ++this.consoleLines > SANDBOX_LIMITS.consoleLines) return
    const text =
      line.length > SANDBOX_LIMITS.consoleLineLength ? `${line.slice(0, SANDBOX_LIMITS.consoleLineLength)}…` : line
    post({ type: 'console', run, level, text })
  }

  uuid(): string {
    return randomUUID()
  }

  interrupted(): boolean {
    return this.overLimit !== null
  }

  rejection(promise: JSValueHandle, reason: JSValueHandle, handled: boolean): void {
    const { identity } = promise
    for (const handle of this.unhandled.get(identity) ?? []) handle.dispose()
    // The promise is held so that its identity, which is its address, is not given to another.
    if (handled) this.unhandled.delete(identity)
    else this.unhandled.set(identity, [promise.dup(), reason.dup()])
  }

  private ending(): Ending | null {
    if (this.overLimit) return this.overLimit
    if (this.cpuLeft <= 0) return PAST.cpu
    if (this.unanswered > 0) return null
    if (this.settled?.kind === 'error' || this.settled?.kind === 'limit') return this.settled
    // Otherwise a write that failed with nobody awaiting it would be lost in silence.
    const [rejected] = this.unhandled.values()
    if (rejected) return described(this.machine.invoke('describe', rejected[1]).toString())
    return this.settled ?? NEVER_SETTLES
  }
}

function described(json: string): Ending {
  const [message, stack] = JSON.parse(json) as [string | null, string]
  return thrown(message ?? 'undefined', stack)
}
