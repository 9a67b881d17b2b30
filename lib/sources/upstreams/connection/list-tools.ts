import { z } from 'zod'
import { formatBytes, LIMITS } from '@/lib/definition/limits'
import { isUpstreamError, UpstreamError } from '../upstream-error'
import type { Connection } from './connection'

const MOST_PAGES = 1000
const WHOLE_LIST_MS = 60_000

// Entries are judged one by one later. The SDK's own schema would refuse the whole list for one bad tool.
const pageSchema = z.looseObject({ tools: z.array(z.unknown()), nextCursor: z.string().nullish() })

/** Every page of the upstream's list, or a failure. Part of a list would read as tools removed. */
export async function listTools(connection: Connection): Promise<unknown[]> {
  const deadline = performance.now() + WHOLE_LIST_MS
  const pages: unknown[][] = []
  const cursors = new Set<string>()
  let [count, bytes] = [0, 0]
  let cursor: string | null | undefined
  do {
    const left = Math.ceil(deadline - performance.now())
    if (left <= 0) throw new UpstreamError(`did not finish its list within the limit of ${WHOLE_LIST_MS / 1000} s`)
    const page = await connection.listPage(cursor ?? undefined, pageSchema, left).catch((error) => {
      if (pages.length === 0 || !isUpstreamError(error)) throw error
      throw new UpstreamError(`${error.what}, on page ${pages.length + 1} of its list`)
    })
    pages.push(page.tools)
    count += page.tools.length
    bytes += Buffer.byteLength(JSON.stringify(page))
    cursor = page.nextCursor

    if (count > LIMITS.importTools) throw pastLimit(`${LIMITS.importTools.toLocaleString('en')} tools`)
    if (bytes > LIMITS.importBytes) throw pastLimit(formatBytes(LIMITS.importBytes))
    if (typeof cursor !== 'string') break
    if (cursors.has(cursor))
      throw new UpstreamError(`repeated a cursor on page ${pages.length} of its list, so the list would never end`)
    if (pages.length === MOST_PAGES) throw pastLimit(`${MOST_PAGES.toLocaleString('en')} pages`)
    cursors.add(cursor)
  } while (cursor !== undefined)
  return pages.flat()
}

function pastLimit(limit: string): UpstreamError {
  return new UpstreamError(`has a list past the limit of ${limit}`)
}
