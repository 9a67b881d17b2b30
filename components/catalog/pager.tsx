'use client'

import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { formatCount } from '@/components/ui/count-of'
import { Problem } from '@/components/ui/problem'
import { Select } from '@/components/ui/select'
import { useAction } from '@/components/ui/use-action'
import { withQuery } from '@/components/ui/with-query'
import type { Query } from '@/lib/api/route'
import type { ToolPage } from '@/lib/catalog/find-tools'
import type { CatalogAddress } from './use-catalog-address'

const PAGE_SIZES = [50, 200, 1000]

export function Pager({ page, list, address }: { page: ToolPage; list: Query; address: CatalogAddress }) {
  const { cursor, limit, sort } = address.state
  async function turnTo(cursor: string | null) {
    await address.set({ cursor })
    window.scrollTo(0, 0)
  }
  // Cursors only lead forward, so the previous page starts where one page in the reverse order ends.
  const back = useAction(
    async () => {
      const reverse = {
        sort: sort.startsWith('-') ? sort.slice(1) : `-${sort}`,
        cursor: cursor ?? '',
        limit: `${limit}`,
      }
      await turnTo((await api<ToolPage>('GET', withQuery('/api/v1/tools', { ...list, ...reverse }))).nextCursor)
    },
    { refresh: false },
  )

  return (
    <nav aria-label="Pages" className="flex flex-wrap items-center gap-2">
      <p className="mr-auto text-muted tabular-nums">
        {page.items.length > 0 &&
          `${formatCount(page.offset + 1)}–${formatCount(page.offset + page.items.length)} of ${formatCount(page.total)}`}
      </p>
      <Select
        aria-label="Tools on a page"
        value={limit}
        onChange={({ target }) => address.set({ limit: Number(target.value) })}
        className="w-auto"
      >
        {[...new Set([...PAGE_SIZES, limit])].map((size) => (
          <option key={size} value={size}>
            {formatCount(size)} a page
          </option>
        ))}
      </Select>
      <Button disabled={!cursor || back.pending} onClick={() => back.run()}>
        Previous
      </Button>
      <Button disabled={!page.nextCursor} onClick={() => turnTo(page.nextCursor)}>
        Next
      </Button>
      <Problem problem={back.problem} className="basis-full" />
    </nav>
  )
}
