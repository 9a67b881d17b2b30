import { z } from 'zod'
import { plainText } from '@/lib/runtime/parse-input'
import type { CallOutcome } from '../events/call-events'

export const OUTCOME_LABELS: Record<CallOutcome | 'refused', string> = {
  ok: 'Succeeded',
  error: 'Failed',
  refused: 'Refused',
  breach: 'Breach',
  limit: 'Hit a limit',
  stopped: 'Stopped',
  conflict: 'Conflict',
  cancelled: 'Cancelled',
  unknown: 'Outcome unknown',
}

const DAY_MS = 86_400_000

/** A day stands for all of it, and a time without an offset is in UTC. */
function moment(dayOffset: number) {
  const NOT_A_TIME = 'Give a day or a time such as 2027-01-31 or 2027-01-31T09:30:00Z.'
  return z
    .union([z.iso.date(), z.iso.datetime({ local: true, offset: true })], NOT_A_TIME)
    .refine((text) => text >= '1970' && text < '9999', NOT_A_TIME)
    .transform((text) => {
      if (!text.includes('T')) return new Date(Date.parse(text) + dayOffset)
      return new Date(/(Z|[+-]\d\d:\d\d)$/.test(text) ? text : `${text}Z`)
    })
}

export const periodFields = {
  from: moment(0).optional().describe('From this day or time on, in UTC unless it has an offset.'),
  to: moment(DAY_MS).optional().describe('Through this day, or before this time.'),
}

const name = plainText(320).optional()

export const eventFilters = z.strictObject({
  tenant: z
    .union([plainText(64), z.array(plainText(64))])
    .optional()
    .describe("A slug, or `_instance` for the instance's own log. It may be repeated."),
  actor: name.describe("A person's or token's id, a person's email address, or a token's name."),
  tool: name.describe("A tool's id or name."),
  type: name.describe('Such as `tool.approved`.'),
  outcome: z.enum(Object.keys(OUTCOME_LABELS)).optional(),
  ...periodFields,
  limit: z.coerce.number().int().min(1).max(200, 'The limit is 200 events a page.').default(50),
  cursor: z
    .string()
    .regex(/^\d{1,14}\.\d{1,15}\.[a-z0-9_-]+$/, 'Use the `nextCursor` of the page before.')
    .optional(),
})

export type EventFilters = z.output<typeof eventFilters>
