import { clsx } from 'clsx'
import { CLAIM_LABELS } from '@/components/tool/claim-labels'
import { VerdictBadge } from '@/components/tool/verdict-badge'
import { Badge } from '@/components/ui/badge'
import { SafeText } from '@/components/ui/safe-text'
import type { Claim } from '@/lib/analysis/report'
import type { ClaimName } from '@/lib/definition/definition'
import { describeEffect, gravestEffects } from './source/place-evidence'
import type { Lit } from './source/source-view'

const MOST_LISTED = 3

type Props = { name: ClaimName; claim: Claim; chosen: boolean; withColumns: boolean; onChoose?: (lit: Lit) => void }

export function ClaimCard({ name, claim, chosen, withColumns, onChoose }: Props) {
  const { value, declared, justification, verdict } = claim
  const evidence = gravestEffects(claim.evidence)
  const contradicted = verdict === 'contradicted'
  const statement = `${CLAIM_LABELS[name]}: ${value ? 'yes' : 'no'}`
  return (
    <li
      className={clsx(
        'relative flex flex-col gap-1 rounded-lg border px-3 py-2.5',
        contradicted ? 'border-critical/40 bg-critical-soft' : 'bg-surface',
        chosen && (contradicted ? 'ring-1 ring-critical' : 'ring-1 ring-ink'),
      )}
    >
      <div className="flex items-center gap-2">
        <h2 className="font-semibold">
          {onChoose ? (
            <button
              type="button"
              aria-pressed={chosen}
              onClick={() => onChoose(evidence)}
              className="after:absolute after:inset-0"
            >
              {statement}
            </button>
          ) : (
            statement
          )}
        </h2>
        {!declared && <Badge tone="unknown">by default</Badge>}
        <span className="relative ml-auto flex">
          <VerdictBadge verdict={verdict} />
        </span>
      </div>
      {justification ? (
        <SafeText block text={`“${justification}”`} />
      ) : (
        <p className="text-muted">{declared ? 'No justification was given.' : 'The tool does not say.'}</p>
      )}
      {evidence.length > 0 && (
        <ul className={clsx('text-xs', contradicted ? 'font-medium text-critical' : 'text-muted')}>
          {evidence.slice(0, MOST_LISTED).map((item) => (
            <li key={`${item.line} ${item.column} ${item.effect} ${item.target}`}>
              <button
                type="button"
                onClick={() => onChoose?.([item])}
                className="relative min-h-6 text-left hover:underline"
              >
                Line {withColumns ? `${item.line}:${item.column}` : item.line}{' '}
                <SafeText text={item.effect === 'unknown' ? `· ${describeEffect(item)}` : describeEffect(item)} />
              </button>
            </li>
          ))}
          {evidence.length > MOST_LISTED && <li>and {evidence.length - MOST_LISTED} more, marked in the source</li>}
        </ul>
      )}
    </li>
  )
}
