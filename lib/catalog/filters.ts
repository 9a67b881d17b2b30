import { z } from 'zod'
import { VERDICTS } from '@/lib/analysis/report'
import { RADII } from '@/lib/definition/radius'
import { AGE_NAMES, IDLE_DAYS } from './ages'
import { KINDS, REASONS, STATUSES } from './tool-state'

export type Filter = { label: string; help: string; values?: readonly string[] }

const YES_NO = ['true', 'false'] as const
export const CELLS = [
  'read-only-closed',
  'read-only-open',
  'additive-closed',
  'additive-open',
  'destructive-closed',
  'destructive-open',
] as const

const TOOL_FILTERS = {
  tenant: { label: 'Tenant', help: "The tenant's slug." },
  source: { label: 'Source', help: 'The import or upstream that the tool came from.' },
  kind: { label: 'Kind', help: 'Who runs the tool.', values: KINDS },
  status: { label: 'Status', help: 'The status of the newest revision.', values: STATUSES },
  reason: { label: 'Waiting because', help: 'Why a quarantined tool waits.', values: REASONS },
  serving: { label: 'Serving', help: 'Whether agents can call it now.', values: YES_NO },
} as const satisfies Record<string, Filter>

/** These match the newest revision or the live one. */
const RISK_FILTERS = {
  radius: { label: 'Blast radius', help: 'The blast radius, as assessed.', values: RADII },
  cell: {
    label: 'Grid cell',
    help: 'The cell of the blast-radius grid that its hints and code put it in.',
    values: CELLS,
  },
  verdict: { label: 'Verdict', help: 'The verdict on any of the three claims.', values: VERDICTS },
  finding: { label: 'Finding', help: 'The rule id of a finding that is not waived.' },
  severity: {
    label: 'Finding severity',
    help: 'The severity of a finding that is not waived.',
    values: ['high', 'medium', 'low'],
  },
  readOnlyHint: { label: 'Read-only', help: 'The effective hint: false if the tool said nothing.', values: YES_NO },
  destructiveHint: { label: 'Destructive', help: 'The effective hint: true if the tool said nothing.', values: YES_NO },
  openWorldHint: { label: 'Open world', help: 'The effective hint: true if the tool said nothing.', values: YES_NO },
  declared: { label: 'Declared', help: 'Whether it declares all three hints.', values: YES_NO },
  collection: { label: 'Collection', help: 'A collection that it names.' },
  host: { label: 'Host', help: 'A host that it names.' },
} as const satisfies Record<string, Filter>

export type ToolFilter = keyof typeof TOOL_FILTERS
export type RiskFilter = keyof typeof RISK_FILTERS
export type FilterName = ToolFilter | RiskFilter

/** The one declaration of the catalog's filters, for the URL, REST, MCP search and the facets. */
export const FILTERS: Record<FilterName, Filter> = { ...TOOL_FILTERS, ...RISK_FILTERS }
export const FILTER_NAMES = Object.keys(FILTERS) as FilterName[]

export const SORT_KEYS = ['name', 'tenant', 'status', 'radius', 'updated', 'risk'] as const
export type SortKey = (typeof SORT_KEYS)[number]

/** One value or several, of which any may match. JSON's booleans stand for the words. */
function filterSchema({ values, help }: Filter): z.ZodType<string[] | undefined> {
  const word = values ? z.enum(values) : z.string()
  const one = values === YES_NO ? z.union([z.boolean(), word]) : word
  return z
    .union([one, z.array(one)], values && `Use ${values.join(', ')}.`)
    .transform((given) => [given].flat().map(String))
    .optional()
    .describe(help)
}

const phrase = z.string().max(200)

export const toolQuery = z.strictObject({
  ...(Object.fromEntries(FILTER_NAMES.map((name) => [name, filterSchema(FILTERS[name])])) as Record<
    FilterName,
    z.ZodOptional<z.ZodType<string[]>>
  >),
  q: z
    .union([phrase, z.array(phrase).max(10)], 'Give up to 10 searches of up to 200 characters.')
    .optional()
    .describe('Words that must all appear in the name, description, justifications or source.'),
  waited: z
    .enum(AGE_NAMES)
    .optional()
    .describe('Only quarantined tools, by the shortest of these that their wait is within.'),
  idle: z.enum(['true']).optional().describe(`Only serving tools with no call in ${IDLE_DAYS} days.`),
  forMe: z.enum(['true']).optional().describe('Leaves out what you have approved, while it waits for someone else.'),
  sort: z
    .enum(SORT_KEYS.flatMap((key) => [key, `-${key}` as const]))
    .default('name')
    .describe(
      'A leading `-` reverses the order. `risk` puts breaches, contradictions and high findings first, then goes by radius and wait.',
    ),
  limit: z.coerce.number().int().min(1).max(1000).default(50).describe('Tools in one page.'),
  cursor: z.string().optional().describe("The previous page's `nextCursor`."),
})

export type ToolQuery = z.output<typeof toolQuery>
