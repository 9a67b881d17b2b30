import { Alert } from '@/components/ui/alert'
import { Card } from '@/components/ui/card'
import { countOf, formatCount } from '@/components/ui/count-of'
import { SafeText } from '@/components/ui/safe-text'
import { Table } from '@/components/ui/table'
import { REFUSALS, type RefusalReason } from '@/lib/audit/events/call-events'
import type { EvidenceReport as Report } from '@/lib/audit/report/get-evidence-report'
import { CallableTable } from './callable-table'
import { UtcTime } from './utc-time'

export function EvidenceReport({ report }: { report: Report }) {
  const { tenant, from, to, totals, checkpoint, alarms, prunedThrough, callable, refusals } = report
  return (
    <article aria-label="Evidence report" className="flex flex-col gap-4">
      <div>
        <h2 className="text-base font-semibold">Evidence report for {tenant}</h2>
        <p>
          From <UtcTime at={from} /> until <UtcTime at={to} /> UTC: {countOf(totals.tools, 'callable tool')} under{' '}
          {countOf(totals.approvals, 'approval')}, {countOf(totals.calls, 'call')} and{' '}
          {countOf(totals.refusals, 'refusal')}.
        </p>
      </div>
      {alarms.map(({ kind, detail }) => (
        <Alert key={kind} tone="critical" title="This log is under alarm, so the report cannot be relied on">
          <SafeText text={detail} />
        </Alert>
      ))}
      {prunedThrough > 0 && (
        <Alert>Events 1 to {formatCount(prunedThrough)} were pruned. Their calls and refusals are not counted.</Alert>
      )}
      <Card
        flush={callable.length > 0}
        title="What was callable"
        description="One row for each approval that stood in the period. Numbers after # are events in the log."
      >
        {callable.length > 0 ? (
          <CallableTable callable={callable} />
        ) : (
          <p className="text-muted">Nothing was callable.</p>
        )}
      </Card>
      <Card flush={refusals.length > 0} title="What was refused">
        {refusals.length === 0 ? (
          <p className="text-muted">No call was refused.</p>
        ) : (
          <Table label="Refusals">
            <thead>
              <tr>
                <th>Tool</th>
                <th>Because</th>
                <th className="text-right">Times</th>
              </tr>
            </thead>
            <tbody>
              {refusals.flatMap(({ toolId, tool, reasons }) =>
                Object.entries(reasons).map(([reason, times]) => (
                  <tr key={`${toolId} ${reason}`}>
                    <td>{tool ? <SafeText text={tool} /> : <span className="text-muted">Other names</span>}</td>
                    <td>{REFUSALS[reason as RefusalReason]}</td>
                    <td className="text-right tabular-nums">{formatCount(times)}</td>
                  </tr>
                )),
              )}
            </tbody>
          </Table>
        )}
      </Card>
      {checkpoint && (
        <footer className="break-inside-avoid text-xs text-muted">
          <p>
            Read from the log as it was signed at <UtcTime at={checkpoint.at} /> UTC. Save this checkpoint to a file,
            and <code>countersign verify --checkpoint</code> shows that a later export holds the same events.
          </p>
          <p className="mt-1 font-mono break-all">{JSON.stringify(checkpoint)}</p>
        </footer>
      )}
    </article>
  )
}
