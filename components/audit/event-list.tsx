import Link from 'next/link'
import { SafeText } from '@/components/ui/safe-text'
import { can, type Person } from '@/lib/access/actor'
import type { Query } from '@/lib/api/route'
import { describeActor } from '@/lib/audit/event'
import { short } from '@/lib/audit/events/event-parts'
import type { FoundEvent } from '@/lib/audit/search/find-events'
import { addressOf } from './audit-query'
import { chainLabel } from './chain-names'
import { EventDetails } from './event-details'
import { OutcomeBadge } from './outcome-badge'
import { UtcTime } from './utc-time'

type Props = { person: Person; query: Query }

export function EventList({ items, ...props }: Props & { items: FoundEvent[] }) {
  return (
    <ol aria-label="Events" className="divide-y">
      {items.map((item) => (
        <EventRow key={`${item.event.chain} ${item.event.seq}`} item={item} {...props} />
      ))}
    </ol>
  )
}

function EventRow({ item: { event, sentence, outcome, approvedBy }, person, query }: Props & { item: FoundEvent }) {
  const { chain, seq, actor, type } = event
  const narrowed = (filter: Query) => addressOf('/audit', { ...query, cursor: undefined, ...filter })
  const who = describeActor(actor)
  const { toolId, revisionHash } = event as { toolId?: string | null; revisionHash?: string | null }
  const isCall = type === 'call.started' || type === 'call.finished'
  return (
    <li className="grid grid-cols-[1fr_auto] items-baseline gap-x-4 gap-y-0.5 px-3 py-2 hover:bg-subtle has-[[data-row]:focus]:bg-selected md:grid-cols-[auto_9rem_1fr_auto]">
      <span className="text-muted">
        <UtcTime at={event.at} />
      </span>
      <EventDetails
        label={`${chainLabel(chain)} #${seq}`}
        event={event}
        mayReveal={isCall && can(person, 'audit.reveal', chain)}
      />
      <div className="col-span-2 min-w-0 md:col-span-1">
        {actor.id && sentence.startsWith(who) ? (
          <p>
            <Link
              href={narrowed({ actor: actor.id })}
              prefetch={false}
              title="Only this actor’s events"
              className="font-medium hover:underline"
            >
              <SafeText text={who} />
            </Link>
            <SafeText text={sentence.slice(who.length)} />
          </p>
        ) : (
          <SafeText text={sentence} />
        )}
        {toolId && (
          <p className="flex flex-wrap gap-x-3 text-xs text-muted">
            <Link
              href={addressOf(`/tools/${toolId}`, { revision: revisionHash ?? undefined })}
              prefetch={false}
              className="link"
            >
              {revisionHash ? `Revision ${short(revisionHash)}` : 'The tool'}
              {approvedBy.length > 0 && <SafeText text={`, approved by ${approvedBy.join(' and ')}`} />}
            </Link>
            {actor.owner && <SafeText text={`Token of ${actor.owner.name}`} />}
            {query.tool !== toolId && (
              <Link href={narrowed({ tool: toolId })} prefetch={false} className="hover:underline">
                Only this tool
              </Link>
            )}
          </p>
        )}
      </div>
      {outcome && (
        <span>
          <OutcomeBadge outcome={outcome} />
        </span>
      )}
    </li>
  )
}
