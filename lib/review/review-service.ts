import { applyTimedRules } from '@/lib/policy/apply-timed-rules'
import type { Service } from '@/lib/server/service'
import { rejudgeTools } from './rejudge-tools'

export const reviewService: Service = {
  jobs: [
    { name: 'timed-rules', everyMs: 15_000, run: applyTimedRules },
    { name: 'rejudge', everyMs: 60_000, run: rejudgeTools },
  ],
}
