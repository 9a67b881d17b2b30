import Link from 'next/link'
import { CLAIM_LABELS } from '@/components/tool/claim-labels'
import { RadiusBadge } from '@/components/tool/radius-badge'
import { VerdictBadge } from '@/components/tool/verdict-badge'
import { formatCount } from '@/components/ui/count-of'
import { SafeText } from '@/components/ui/safe-text'
import { Table } from '@/components/ui/table'
import type { Callable } from '@/lib/audit/report/get-evidence-report'
import type { SignOff } from '@/lib/audit/report/replay-decisions'
import { CLAIMS } from '@/lib/definition/definition'
import type { Radius } from '@/lib/definition/radius'
import { outcomeLabel } from './outcome-badge'
import { UtcTime } from './utc-time'

export function CallableTable({ callable }: { callable: Callable[] }) {
  return (
    <Table label="Callable revisions" className="min-w-3xl print:min-w-0 print:text-xs">
      <thead>
        <tr>
          <th className="w-1/4">Tool and hash</th>
          <th className="w-1/4">Callable (UTC)</th>
          <th className="w-1/5">Approved by</th>
          <th>Verdicts on screen</th>
          <th>Calls</th>
        </tr>
      </thead>
      <tbody>
        {callable.map(({ toolId, tool, hash, kind, source, start, end, pauses, approvals, calls }) => (
          <tr key={start.seq} className="break-inside-avoid align-top">
            <td>
              <Link href={`/tools/${toolId}?revision=${hash}`} prefetch={false} className="link font-medium">
                <SafeText text={tool} />
              </Link>{' '}
              <SafeText className="text-muted" text={source ? `${kind}, ${source}` : kind} />
              <p className="max-w-[32ch] font-mono text-xs break-all text-muted">{hash}</p>
            </td>
            <td>
              <UtcTime at={start.at} />{' '}
              {end ? (
                <>
                  to <UtcTime at={end.at} />
                </>
              ) : (
                'onwards'
              )}
              {end && <SafeText block className="text-xs text-muted" text={`${end.sentence} (#${end.seq})`} />}
              {pauses.map((pause) => (
                <p key={pause.start.seq} className="mt-1 text-xs text-muted">
                  Paused <UtcTime at={pause.start.at} />{' '}
                  {pause.end ? (
                    <>
                      to <UtcTime at={pause.end.at} />
                    </>
                  ) : (
                    'onwards'
                  )}
                  : <SafeText text={pause.start.sentence} />
                </p>
              ))}
            </td>
            <td>
              {approvals.map(({ seq, by, note, bulk, ownToken }) => (
                <div key={seq}>
                  <SafeText text={by} />{' '}
                  <span className="text-muted">
                    (#{seq}
                    {bulk && ', in bulk'}
                    {ownToken && ', own token'})
                  </span>
                  {note && <SafeText block className="text-xs text-muted" text={`“${note}”`} />}
                </div>
              ))}
            </td>
            <td>
              {approvals.slice(-1).map(({ seq, seen }) => (
                <SeenList key={seq} seen={seen} />
              ))}
            </td>
            <td className="whitespace-nowrap tabular-nums">
              {Object.entries(calls).map(([outcome, number]) => (
                <p key={outcome}>
                  {formatCount(number)} {outcomeLabel(outcome).toLowerCase()}
                </p>
              ))}
              {Object.keys(calls).length === 0 && <span className="text-muted">None</span>}
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  )
}

function SeenList({ seen: { radius, verdicts, findings } }: Pick<SignOff, 'seen'>) {
  return (
    <dl className="grid grid-cols-[auto_1fr] items-baseline gap-x-2 gap-y-0.5 text-xs [&_dt]:whitespace-nowrap [&_dt]:text-muted">
      {CLAIMS.map((claim) => (
        <div key={claim} className="contents">
          <dt>{CLAIM_LABELS[claim]}</dt>
          <dd>
            <VerdictBadge verdict={verdicts[claim]} />
          </dd>
        </div>
      ))}
      <dt>Radius</dt>
      <dd>
        <RadiusBadge radius={radius as Radius} />
      </dd>
      <dt>Findings</dt>
      <dd>{findings.join(', ') || 'None'}</dd>
    </dl>
  )
}
