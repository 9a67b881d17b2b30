import type { SearchParams } from 'nuqs/server'
import { DeadEnd } from '@/components/access/dead-end'
import { describeRefusal } from '@/lib/access/refusals'

export default async function RefusedPage({ searchParams }: { searchParams: Promise<SearchParams> }) {
  return <DeadEnd title="That did not go through" reason={describeRefusal(String((await searchParams).error))} />
}
