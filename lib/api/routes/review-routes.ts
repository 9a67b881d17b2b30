import { decideTool, decisionInput } from '@/lib/review/decide-tool'
import { bulkInput, decideTools } from '@/lib/review/decide-tools'
import { route } from '../route'

export const reviewRoutes = [
  route({
    method: 'POST',
    path: '/api/v1/tools/{tool}/reviews',
    summary: 'Approve, reject, revoke, park or unpark a tool',
    body: decisionInput,
    handle: ({ actor, params, body }) => decideTool(actor, params.tool, body),
  }),
  route({
    method: 'POST',
    path: '/api/v1/reviews',
    summary: 'Make one decision on up to 1,000 tools',
    body: bulkInput,
    handle: ({ actor, body }) => decideTools(actor, body),
  }),
]
