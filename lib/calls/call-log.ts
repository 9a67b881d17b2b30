import { setImmediate } from 'node:timers/promises'
import { AppError } from '@/lib/runtime/app-error'
import { log } from '@/lib/runtime/log'
import { shared } from '@/lib/runtime/shared'
import { type CallEntry, commitCalls, type Position, type Receipt } from './commit-calls'

const LONGEST_RIDE_MS = 10
const BATCH_CHARACTERS = 4_000_000

type Waiting = { entry: CallEntry; resolve(receipt: Receipt): void; reject(error: unknown): void }

/** One tenant's group commit: whatever arrives while a commit is under way shares the next one. */
class CallLog {
  private readonly waiting: Waiting[] = []
  private position: Position | undefined
  private running: Promise<void> | undefined
  private urgent = false
  private timer: NodeJS.Timeout | undefined

  constructor(private readonly tenant: string) {}

  add(entry: CallEntry, urgent: boolean): Promise<Receipt> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ entry, resolve, reject })
      if (urgent) this.flush()
      else this.timer ??= setTimeout(() => this.flush(), LONGEST_RIDE_MS)
    })
  }

  flush(): Promise<void> {
    clearTimeout(this.timer)
    this.timer = undefined
    this.urgent = true
    this.running ??= this.run()
    return this.running
  }

  private async run(): Promise<void> {
    while (this.urgent) {
      // Lets the requests that arrived in this turn of the event loop join.
      await setImmediate()
      const batch = this.takeBatch()
      this.urgent = this.waiting.length > 0
      if (batch.length > 0) await this.commit(batch)
    }
    this.running = undefined
  }

  private takeBatch(): Waiting[] {
    let count = 0
    for (let size = 0; count < this.waiting.length && size < BATCH_CHARACTERS; count++) {
      size += this.waiting[count]?.entry.argumentsText?.length ?? 0
    }
    return this.waiting.splice(0, count)
  }

  private async commit(batch: Waiting[]): Promise<void> {
    try {
      const { receipts, position } = await commitCalls(
        this.tenant,
        batch.map(({ entry }) => entry),
        this.position,
      )
      this.position = position
      for (const [at, { resolve }] of batch.entries()) resolve(receipts[at] as Receipt)
    } catch (err) {
      log.error({ err, tenant: this.tenant }, 'Calls could not be recorded')
      for (const { reject } of batch)
        reject(new AppError('unavailable', 'The call could not be recorded in the audit log, so it was stopped.'))
    }
  }
}

const logs = shared('call-logs', () => new Map<string, CallLog>())

function logOf(tenant: string): CallLog {
  return logs.get(tenant) ?? (logs.set(tenant, new CallLog(tenant)).get(tenant) as CallLog)
}

/** Resolves once the event is durable. */
export function recordCall(tenant: string, entry: CallEntry): Promise<Receipt> {
  return logOf(tenant).add(entry, true)
}

/** Rides the next commit. If that fails, which is logged, the call's start stands alone and reads "outcome unknown". */
export function recordCallSoon(tenant: string, entry: CallEntry): void {
  logOf(tenant)
    .add(entry, false)
    .catch(() => {})
}

/** Commits the events that are waiting for a ride in this process. */
export async function flushCalls(): Promise<void> {
  await Promise.all([...logs.values()].map((each) => each.flush()))
}
