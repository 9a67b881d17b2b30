import { isTimeout, withTimeout } from '@/lib/runtime/with-timeout'
import type { Ending } from '../protocol'
import { crashed, PAST } from './endings'
import type { Execution } from './execution'

// A timer starts a thread, which costs more than most handlers do, so those that begin within this time share one.
const SHARED_MS = 5

/**
 * Runs the executions that have work, under a timer that can stop any code. The engine's own interrupts cannot: they do
 * not reach into built-ins such as `sort`.
 */
export class Scheduler {
  private readonly ready = new Set<Execution>()
  private planned = false

  /** `intact` is false if the machine was stopped in mid-stride. */
  constructor(private readonly onEnd: (execution: Execution, ending: Ending, intact: boolean) => void) {}

  wake(execution: Execution): void {
    this.ready.add(execution)
    this.plan()
  }

  stop(execution: Execution): void {
    this.ready.delete(execution)
    this.onEnd(execution, { kind: 'error', text: 'The handler was stopped.' }, true)
  }

  private plan(): void {
    if (this.planned || this.ready.size === 0) return
    this.planned = true
    setImmediate(() => {
      this.planned = false
      this.runSome()
      this.plan()
    })
  }

  private runSome(): void {
    const [first] = this.ready
    if (!first) return
    const budget = first.cpuLeft
    const endings = new Map<Execution, Ending>()
    let current = first
    let broken: Execution | undefined
    try {
      // Each that joins has about the same budget and begins in time, so the timer never cuts one short of its own.
      withTimeout(budget + 2 * SHARED_MS, () => {
        const closes = performance.now() + SHARED_MS
        for (const execution of this.ready) {
          if (Math.abs(execution.cpuLeft - budget) > SHARED_MS) continue
          current = execution
          this.ready.delete(execution)
          const ending = execution.advance()
          if (ending) endings.set(execution, ending)
          if (performance.now() > closes) return
        }
      })
    } catch (error) {
      broken = current
      this.ready.delete(current)
      endings.set(current, current.overLimit ?? (isTimeout(error) ? PAST.cpu : crashed(error)))
    }
    for (const [execution, ending] of endings) this.onEnd(execution, ending, execution !== broken)
  }
}
