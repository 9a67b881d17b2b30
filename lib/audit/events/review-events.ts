import type { Verdict } from '@/lib/analysis/report'
import type { ClaimName } from '@/lib/definition/definition'
import { type AboutTool, because, short } from './event-parts'

export type Seen = { radius: string; verdicts: Record<ClaimName, Verdict>; findings: string[] }

type Decision = AboutTool & { note: string | null; bulk: boolean; seen: Seen }

const decided = (verb: string, e: Decision) => `${verb} ${e.tool} (${short(e.revisionHash)})${e.bulk ? ' in bulk' : ''}`

export const reviewEvents = {
  'tool.approved': (e: Decision & { live: boolean; ownToken: boolean }) =>
    `${decided('approved', e)}${e.ownToken ? ', written by their own token' : ''}${e.live ? '' : ', which needs more approvals'}${because(e.note)}`,
  'tool.rejected': (e: Decision & { liveHash: string | null }) => `${decided('rejected', e)}${because(e.note)}`,
  'tool.revoked': (e: Decision) => `${decided('revoked', e)}${because(e.note)}`,
  'tool.parked': (e: Decision) => `${decided('parked', e)}${because(e.note)}`,
  'tool.unparked': (e: Decision) => `${decided('unparked', e)}${because(e.note)}`,
}
