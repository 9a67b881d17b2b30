import type { Decision } from '@/lib/review/apply-decisions'

export const DECISION_LABELS: Record<Decision, { verb: string; done: string; means: string }> = {
  approve: { verb: 'Approve', done: 'Approved', means: 'A sign-off covers this exact content, and no later change.' },
  reject: {
    verb: 'Reject',
    done: 'Rejected',
    means: 'The author sees your note. An older approved revision keeps serving.',
  },
  revoke: {
    verb: 'Revoke',
    done: 'Revoked',
    means: 'Calls are refused from the next request, and earlier approvals are void.',
  },
  park: {
    verb: 'Park',
    done: 'Parked',
    means: 'A parked tool is not served, and stays out of the queue when it changes.',
  },
  unpark: { verb: 'Unpark', done: 'Unparked', means: 'It waits for review again, unless it was rejected or revoked.' },
}
