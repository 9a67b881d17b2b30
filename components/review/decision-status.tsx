import { clsx } from 'clsx'
import { Check, Circle, X } from 'lucide-react'
import { countOf } from '@/components/ui/count-of'
import { RelativeTime } from '@/components/ui/relative-time'
import { SafeText } from '@/components/ui/safe-text'
import type { Requirement } from '@/lib/policy/requirements'
import type { Screen } from './load-screen'

/** The requirements that the reviewer meets by deciding, as against those that bar the approval. */
const SUPPLIED: Requirement['id'][] = ['approvals', 'note']

/** Where the sign-off stands, or what it still needs. */
export function DecisionStatus({ screen, needs }: { screen: Screen; needs: Requirement[] }) {
  const { tool, approval, signers, tokensGaining, history } = screen
  const names = (people: { name: string }[]) => people.map(({ name }) => name).join(' and ')
  if (tool.status === 'retired') return <p>It is retired, so there is nothing to decide.</p>
  if (tool.status === 'parked') return <p>It is parked: not served, and out of the queue.</p>
  if (tool.status === 'approved' && approval)
    return (
      <p>
        Signed off by <SafeText text={names(approval.signers)} />, <RelativeTime at={approval.at} />.{' '}
        {tool.serving && <SafeText text={`Served as ${tool.servedName}. `} className="text-muted" />}
        {tool.expiresAt && (
          <>
            The sign-off expires <RelativeTime at={tool.expiresAt} />.
          </>
        )}
      </p>
    )

  const live = history.find((entry) => entry.kind === 'revision' && entry.hash === tool.liveHash)
  const facts = [
    tool.kind === 'imported'
      ? 'Imported for review: no token would gain it.'
      : `${tokensGaining === 0 ? 'No token' : countOf(tokensGaining, 'token')} would gain it.`,
    tool.serving && live?.kind === 'revision' && `Revision ${live.number} keeps serving meanwhile.`,
    signers.length > 0 && `Approved so far by ${names(signers)}.`,
  ]
  return (
    <>
      <ul aria-label="Approval needs" className="flex flex-wrap gap-x-3 before:text-muted before:content-['Needs']">
        {needs.map(({ id, met, text }) => {
          const bars = !met && !SUPPLIED.includes(id)
          const Icon = met ? Check : bars ? X : Circle
          return (
            <li
              key={text}
              className={clsx('flex items-center gap-1', met ? 'text-muted' : 'font-medium', bars && 'text-critical')}
            >
              <Icon aria-label={met ? 'Met:' : 'Unmet:'} className="size-3.5 shrink-0" />
              <SafeText text={text} />
            </li>
          )
        })}
      </ul>
      <SafeText block text={facts.filter(Boolean).join(' ')} className="text-xs text-muted" />
    </>
  )
}
