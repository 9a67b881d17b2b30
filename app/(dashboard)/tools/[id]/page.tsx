import { listQuery, type SearchParams } from '@/components/catalog/list-query'
import { queueQuery } from '@/components/queue/queue-query'
import { loadScreen } from '@/components/review/load-screen'
import { loadTrail } from '@/components/review/triage/load-trail'
import { Workbench } from '@/components/review/workbench'
import { orNotFound } from '@/components/shell/or-not-found'
import { requirePerson } from '@/lib/access/require-person'

type Props = { params: Promise<{ id: string }>; searchParams: Promise<SearchParams> }

/** The address carries the catalog's filters when the reviewer came from there. Without them, the list is the queue. */
export default async function ReviewPage({ params, searchParams }: Props) {
  const [person, { id }, parameters] = await Promise.all([requirePerson(), params, searchParams])
  const revision = [parameters.revision].flat()[0] || undefined
  const screen = await orNotFound(loadScreen(person, id, { revision }))
  const list = listQuery(parameters)
  const fromQueue = Object.keys(list).length === 0
  const trail =
    screen.shown.hash === screen.tool.hash ? await loadTrail(person, id, fromQueue ? queueQuery(person) : list) : null
  const renderedAt = Date.now()
  return <Workbench key={renderedAt} first={screen} trail={trail} list={list} renderedAt={renderedAt} />
}
