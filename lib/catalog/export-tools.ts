import { Readable } from 'node:stream'
import { stringify } from 'csv-stringify/sync'
import { z } from 'zod'
import type { Actor } from '@/lib/access/actor'
import type { Reached } from '@/lib/analysis/report'
import { CLAIMS, type JsonObject } from '@/lib/definition/definition'
import { parseInput } from '@/lib/runtime/parse-input'
import { comparer } from './index/order-entries'
import { type FoundTool, matchTools } from './match-tools'

const PAGE = 200

export const exportFormat = z.looseObject({ format: z.enum(['csv', 'json']).default('csv') })

type Cell = string | number | boolean | null

const reached = (list: Reached[]) =>
  list.map(({ name, effects }) => `${name ?? '(computed)'} (${effects.join(', ')})`).join('; ')

const OWN_COLUMNS = [
  'id',
  'tenant',
  'source',
  'kind',
  'name',
  'servedName',
  'status',
  'serving',
  'radius',
  'liveRadius',
  'hash',
  'liveHash',
  'revision',
  'waitingSince',
  'updatedAt',
  'title',
  'summary',
] as const

const COLUMNS: [string, (tool: FoundTool) => Cell][] = [
  ...OWN_COLUMNS.map((key): [string, (tool: FoundTool) => Cell] => [key, (tool) => tool[key]]),
  ...CLAIMS.flatMap((claim) =>
    (['value', 'declared', 'verdict', 'justification'] as const).map((part): [string, (tool: FoundTool) => Cell] => [
      part === 'value' ? claim : `${claim}.${part}`,
      (tool) => tool.claims[claim][part],
    ]),
  ),
  ['collections', (tool) => reached(tool.reach.collections)],
  ['hosts', (tool) => reached(tool.reach.hosts)],
  [
    'findings',
    (tool) => tool.findings.map(({ rule, severity, waived }) => `${rule} (${waived ? 'waived' : severity})`).join('; '),
  ],
]

// Every text is quoted, so that a spreadsheet which splits on `;` cannot find a formula inside one.
const csv = (rows: Cell[][]) =>
  stringify(rows, {
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: 'windows',
    cast: { boolean: String },
  })

/** The whole result of a catalog query as a file, read from the database a page at a time. */
export async function exportTools(actor: Actor, input: JsonObject): Promise<Response> {
  const { format, limit: _limit, cursor: _cursor, ...filters } = parseInput(exportFormat, input)
  const { matches, query, load } = await matchTools(actor, filters)
  matches.sort(comparer(query.sort))

  async function* chunks(): AsyncGenerator<string> {
    // The byte-order mark makes Excel read UTF-8.
    yield format === 'csv' ? `\uFEFF${csv([COLUMNS.map(([name]) => name)])}` : '['
    for (let at = 0; at < matches.length; at += PAGE) {
      const tools = await load(matches.slice(at, at + PAGE))
      if (format === 'csv') yield csv(tools.map((tool) => COLUMNS.map(([, cell]) => cell(tool))))
      else yield `${at > 0 ? ',' : ''}\n${tools.map((tool) => JSON.stringify(tool)).join(',\n')}`
    }
    if (format === 'json') yield '\n]\n'
  }
  return new Response(Readable.toWeb(Readable.from(chunks(), { objectMode: false })) as ReadableStream, {
    headers: {
      'content-type': format === 'csv' ? 'text/csv; charset=utf-8' : 'application/json',
      'content-disposition': `attachment; filename="tools.${format}"`,
    },
  })
}
