import type { RunSql } from '@/lib/db/db'
import type { Run } from './call'

type Commit = NonNullable<Run['commit']>

/** While it runs, the tenant's other calls wait, and on the embedded database so does everyone. */
const COMMIT_MS = 5000
const TOO_SLOW = `Checking its reads again and saving its writes went past the limit of ${COMMIT_MS / 1000} s. Read less in one call.`

/** One call's writes failed, and took the transaction that it shared with them. The message is for its caller. */
export class WritesFailed extends Error {
  constructor(
    readonly commit: Commit,
    readonly outcome: 'limit' | 'error',
    cause?: unknown,
  ) {
    super(`Nothing was written. ${outcome === 'limit' ? TOO_SLOW : 'The database did not take its writes.'}`, { cause })
  }
}

/** Runs one call's `commit`, which begins no statement once its time is up. */
export function commitWrites(run: RunSql, commit: Commit): Promise<boolean> {
  const deadline = performance.now() + COMMIT_MS
  const inTime: RunSql = (...query) =>
    performance.now() < deadline ? run(...query) : Promise.reject(new WritesFailed(commit, 'limit'))
  return commit(inTime).catch((error) => {
    throw error instanceof WritesFailed ? error : new WritesFailed(commit, 'error', error)
  })
}
