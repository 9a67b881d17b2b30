import { GitCommitHorizontal, MessageSquare, PenLine } from 'lucide-react'
import Link from 'next/link'
import { countOf } from '@/components/ui/count-of'
import { RelativeTime } from '@/components/ui/relative-time'
import { SafeText } from '@/components/ui/safe-text'
import { withQuery } from '@/components/ui/with-query'
import type { HistoryEntry } from '@/lib/review/load-history'
import { authorName } from '../author-name'
import type { Screen } from '../load-screen'
import { Section } from '../section'
import { CommentForm } from './comment-form'

const ICONS = { revision: GitCommitHorizontal, review: PenLine, comment: MessageSquare }
const DEEDS: Record<string, string> = {
  approve: 'approved',
  reject: 'rejected',
  revoke: 'revoked',
  park: 'parked',
  unpark: 'unparked',
  assess: 'assessed the radius as',
  waive: 'waived',
}

function tell(entry: HistoryEntry, source: string | null): { sentence: string; quote?: string | null } {
  if (entry.kind === 'revision') return { sentence: `Revision ${entry.number}, ${authorName(entry.author, source)}` }
  if (entry.kind === 'comment') return { sentence: `${entry.by} commented`, quote: entry.text }
  const { by, decision, subject, bulk, note } = entry
  return { sentence: `${by} ${DEEDS[decision] ?? decision} ${subject ?? 'it'}${bulk ? ', in bulk' : ''}`, quote: note }
}

export function HistoryView({ screen, reload }: { screen: Screen; reload: () => Promise<void> }) {
  const { tool, history, activity, may } = screen
  return (
    <div className="flex flex-col gap-5 p-4">
      {may.decide && <CommentForm screen={screen} reload={reload} />}
      <Section title="Revisions, decisions and comments">
        <ol className="divide-y rounded-md border">
          {history.map((entry) => {
            const Icon = ICONS[entry.kind]
            const { sentence, quote } = tell(entry, tool.source)
            return (
              <li key={`${entry.at} ${sentence}`} className="flex flex-wrap items-baseline gap-x-2 px-3 py-2">
                <Icon className="size-3.5 shrink-0 translate-y-0.5 text-muted" />
                <SafeText text={sentence} className="flex-1 basis-48" />
                {entry.kind === 'revision' && entry.hash === tool.liveHash && (
                  <span className="text-xs font-medium">live</span>
                )}
                <Link
                  href={`/tools/${tool.id}?revision=${entry.hash}`}
                  prefetch={false}
                  className="link font-mono text-xs text-muted"
                >
                  {entry.hash.slice(0, 8)}
                </Link>
                <RelativeTime at={entry.at} className="w-18 text-right text-xs text-muted" />
                {quote && <SafeText block text={quote} className="mt-1 ml-5.5 basis-full border-l-2 pl-2" />}
              </li>
            )
          })}
        </ol>
      </Section>
      {activity && (
        <Section
          title={`Recent events: ${countOf(activity.calls, 'call')} and ${countOf(activity.refusals, 'refusal')} so far`}
        >
          <ol className="divide-y rounded-md border">
            {activity.recent.map(({ seq, at, sentence }) => (
              <li key={seq} className="flex items-baseline justify-between gap-3 px-3 py-1.5">
                <SafeText text={sentence} />
                <RelativeTime at={at} className="shrink-0 text-xs text-muted" />
              </li>
            ))}
          </ol>
          <Link
            href={withQuery('/audit', { tenant: tool.tenant, tool: tool.id })}
            prefetch={false}
            className="link self-start"
          >
            All of its events in the audit log
          </Link>
        </Section>
      )}
    </div>
  )
}
