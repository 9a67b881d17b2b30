import { SharedTrips } from '@/lib/db/shared-trips'
import { AppError } from '@/lib/runtime/app-error'
import { log } from '@/lib/runtime/log'
import { shared } from '@/lib/runtime/shared'
import { type CallEntry, commitCalls, type Position, type Receipt } from './commit-calls'
import { WritesFailed } from './commit-writes'

const LONGEST_RIDE_MS = 10
const BATCH_CHARACTERS = 4_000_000

/** One tenant's group commit. */
type CallLog = { trips: SharedTrips<CallEntry, Receipt>; timer?: NodeJS.Timeout }

const logs = shared('call-logs', () => new Map<string, CallLog>())

function logOf(tenant: string): CallLog {
  const known = logs.get(tenant)
  if (known) return known
  let position: Position | undefined
  const made: CallLog = {
    trips: new SharedTrips(
      async (run, entries) => {
        clearTimeout(made.timer)
        made.timer = undefined
        const committed = await commitCalls(run, tenant, entries, position)
        position = committed.position
        return committed.receipts
      },
      ({ argumentsText = '' }) => argumentsText.length / BATCH_CHARACTERS,
    ),
  }
  logs.set(tenant, made)
  return made
}

const logFailure = (tenant: string, err: unknown) => log.error({ err, tenant }, 'A call could not be recorded')

/** Resolves once the event is durable. Rejects with `WritesFailed` only if the writes were the entry's own. */
export function recordCall(tenant: string, entry: CallEntry): Promise<Receipt> {
  return logOf(tenant)
    .trips.ask(entry)
    .catch((error) => {
      if (error instanceof WritesFailed && error.commit !== entry.commit) return recordCall(tenant, entry)
      if (error instanceof WritesFailed) throw error
      logFailure(tenant, error)
      throw new AppError('unavailable', 'The call could not be recorded in the audit log, so it was stopped.')
    })
}

/** Rides the next commit. If that fails, the call's start stands alone and reads "outcome unknown". */
export function recordCallSoon(tenant: string, entry: CallEntry): void {
  const own = logOf(tenant)
  own.trips
    .ride(entry)
    .catch((error) => (error instanceof WritesFailed ? recordCallSoon(tenant, entry) : logFailure(tenant, error)))
  own.timer ??= setTimeout(() => {
    own.timer = undefined
    void own.trips.flush()
  }, LONGEST_RIDE_MS)
}

/** Commits the events that are waiting for a ride in this process. */
export async function flushCalls(): Promise<void> {
  await Promise.all([...logs.values()].map(({ trips }) => trips.flush()))
}
