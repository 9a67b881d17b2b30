import { z } from 'zod'
import { addComment, commentInput } from '@/lib/review/add-comment'
import { assessmentInput, assessTool } from '@/lib/review/assess-tool'
import { decideTool, decisionInput } from '@/lib/review/decide-tool'
import { bulkInput, decideTools } from '@/lib/review/decide-tools'
import { getReview } from '@/lib/review/get-review'
import { waiveFinding, waiverInput } from '@/lib/review/waive-finding'
import { route } from '../route'

export const reviewRoutes = [
  route({
    method: 'GET',
    path: '/api/v1/tools/{tool}/review',
    summary: 'Get all that the review screen shows',
    query: z.object({ revision: z.string().optional().describe("An earlier revision's hash.") }),
    handle: ({ actor, params, query }) => getReview(actor, params.tool, query.revision?.toString()),
  }),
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
  route({
    method: 'POST',
    path: '/api/v1/tools/{tool}/assessments',
    summary: 'Assess another blast radius',
    body: assessmentInput,
    handle: ({ actor, params, body }) => assessTool(actor, params.tool, body),
  }),
  route({
    method: 'POST',
    path: '/api/v1/tools/{tool}/waivers',
    summary: 'Waive a finding for one revision',
    body: waiverInput,
    handle: ({ actor, params, body }) => waiveFinding(actor, params.tool, body),
  }),
  route({
    method: 'POST',
    path: '/api/v1/tools/{tool}/comments',
    summary: 'Comment on a revision',
    body: commentInput,
    status: 201,
    handle: ({ actor, params, body }) => addComment(actor, params.tool, body),
  }),
]
