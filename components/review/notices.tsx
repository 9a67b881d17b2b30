import { isAlarming, REASON_LABELS } from '@/components/tool/reason-labels'
import { Alert } from '@/components/ui/alert'
import { SafeText } from '@/components/ui/safe-text'
import type { Screen } from './load-screen'

const SUSPENSIONS = {
  tool: 'It is suspended: calls are refused until someone resumes it.',
  source: 'Its source is suspended: calls are refused until someone resumes the source.',
  tenant: 'Its tenant is suspended: calls are refused until someone resumes the tenant.',
  stale: 'Its upstream has gone too long without a good sync: calls are refused until one succeeds.',
}

/** What happened to the tool, where its status alone does not say. */
export function Notices({ screen: { tool, shown, history, sinceRead } }: { screen: Screen }) {
  if (shown.hash !== tool.hash) return null
  const withheld = history.find(
    (entry) =>
      entry.kind === 'review' && entry.hash === tool.hash && ['reject', 'revoke', 'park'].includes(entry.decision),
  )
  return (
    <>
      {sinceRead && (
        <Alert tone="high" title={`This is a new revision: you had revision ${sinceRead.since.number} on screen`} />
      )}
      {tool.reason && tool.reasonDetail && (
        <Alert tone={isAlarming(tool.reason) ? 'critical' : 'neutral'}>
          <strong className="font-semibold">{REASON_LABELS[tool.reason]}:</strong> <SafeText text={tool.reasonDetail} />
        </Alert>
      )}
      {tool.suspendedBy && <Alert>{SUSPENSIONS[tool.suspendedBy]}</Alert>}
      {['rejected', 'revoked', 'parked'].includes(tool.status) && withheld?.kind === 'review' && withheld.note && (
        <Alert>
          <SafeText text={`${withheld.by}: “${withheld.note}”`} />
        </Alert>
      )}
    </>
  )
}
