import { DeadEnd } from '@/components/access/dead-end'
import type { EntryPageProps } from '@/components/access/entry-page-props'
import { describeRefusal } from '@/lib/access/refusals'

export const metadata = { title: 'Refused' }

export default async function RefusedPage({ searchParams }: EntryPageProps) {
  return <DeadEnd title="That did not go through" reason={describeRefusal(String((await searchParams).error))} />
}
