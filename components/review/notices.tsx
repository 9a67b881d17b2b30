import { REASON_LABELS } from '@/components/tool/reason-labels'
import { Alert } from '@/components/ui/alert'
import { SafeText } from '@/components/ui/safe-text'
import { isAlarming } from '@/lib/catalog/tool-state'
import type { Screen } from './load-screen'

const SUSPENSIONS = {
  tool: 'It is suspended: calls are refused until someone resumes it.',
  source: 'Its source is suspended: calls are refused until someone resumes the source.',
  tenant: 'Its tenant is suspended: calls are refused until someone resumes the tenant.',
  stale: 'Its upstream has gone too long without a good sync: calls are refused until one succeeds.',
}

/** What happened to the tool, where its status alone does not say. */
export function Notices({ screen: { tool, shown, history, changes, sinceRead } }: { screen: Screen }) {
  if (shown.hash !== tool.hash) return null
  const withheld = history.find(
    (entry) =>
      entry.kind === 'review' && entry.hash === tool.hash && ['reject', 'revoke', 'park'].includes(entry.decision),
  )
  const where = isAlarming(tool.reason) && changes?.sinceApproved ? ` in revision ${changes.since.number}` : ''
  return (
    <>
      {sinceRead && (
        <Alert tone="high" title={`This is a new revision: you had revision ${sinceRead.since.number} on screen`} />
      )}
      {tool.reason && tool.reasonDetail && (
        <Alert tone={isAlarming(tool.reason) ? 'critical' : 'neutral'}>
          <strong className="font-semibold">{REASON_LABELS[tool.reason] + where}:</strong>{' '}
          <SafeText text={tool.reasonDetail} />
        </Alert>
      )}
      {tool.status === 'quarantined' && <EarlierRefusal history={history} waiting={tool.hash} />}
      {tool.suspendedBy && <Alert>{SUSPENSIONS[tool.suspendedBy]}</Alert>}
      {['rejected', 'revoked', 'parked'].includes(tool.status) && withheld?.kind === 'review' && withheld.note && (
        <Alert>
          <SafeText text={`${withheld.by}: “${withheld.note}”`} />
        </Alert>
      )}
    </>
  )
}

const REFUSED: Record<string, string> = { reject: 'rejected', revoke: 'revoked' }

/** Any patch brings a refused tool back to the queue, mended or not. */
function EarlierRefusal({ history, waiting }: { history: Screen['history']; waiting: string }) {
  const refusal = history.find((entry) => entry.kind === 'review' && entry.decision in REFUSED)
  if (refusal?.kind !== 'review') return null
  // A first approval of the waiting revision does not count: the second reviewer needs to know too.
  const answered = history.some(
    (entry) =>
      entry.kind === 'review' && entry.decision === 'approve' && entry.at > refusal.at && entry.hash !== waiting,
  )
  if (answered) return null
  const revision = history.find((entry) => entry.kind === 'revision' && entry.hash === refusal.hash)
  const which = revision?.kind === 'revision' ? `revision ${revision.number}` : 'an earlier revision'
  return (
    <Alert tone="high">
      <SafeText
        text={`${refusal.by} ${REFUSED[refusal.decision]} ${which}${refusal.note ? `: “${refusal.note}”` : '.'}`}
      />
    </Alert>
  )
}
