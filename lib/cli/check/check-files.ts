import { Siblings } from '@/lib/analysis/findings/siblings'
import type { Report } from '@/lib/analysis/report'
import { type Definition, isJsonObject, type JsonObject } from '@/lib/definition/definition'
import { type Entry, type Refusal, readForeignTool } from '@/lib/definition/read-foreign-tool'
import { readSubmission } from '@/lib/definition/read-submission'
import { distinctEntries } from '@/lib/sources/changes/distinct-entries'
import type { CatalogFile } from '@/lib/sources/imports/read-catalog-file'
import { readFileEntry } from '@/lib/sources/imports/read-file-entry'
import { judgeWhileReading } from './judge-while-reading'

export type Input = { file: string; text: string; catalog: CatalogFile }

/** `line` is where the tool's name stands in its file. */
export type Checked = { file: string; line: number; definition: Definition; hash: string; report: Report }
export type Outcome = { tools: Checked[]; refused: (Refusal & { file: string })[] }

/** Judges files as an import would. A submission adds its justifications to the tools of the other files. */
export async function checkFiles(inputs: Input[]): Promise<Outcome> {
  const submitted = new Map(
    inputs.flatMap(({ catalog }) => ('submission' in catalog ? Object.entries(catalog.submission) : [])),
  )
  const justify = (entry: Entry): Entry =>
    'definition' in entry && entry.definition.handlerFunction === undefined && submitted.has(entry.definition.name)
      ? readSubmission(entry.definition, submitted.get(entry.definition.name))
      : entry
  const listed = new Set(
    inputs.flatMap(({ catalog }) =>
      'tools' in catalog ? catalog.tools.filter(isJsonObject).map(({ name }) => name) : [],
    ),
  )

  const characters = inputs.reduce((sum, { text }) => sum + text.length, 0)
  const outcome: Outcome = { tools: [], refused: [] }
  for (const { file, text, catalog } of inputs) {
    const readers =
      'tools' in catalog
        ? catalog.tools.map((entry, index) => () => justify(readFileEntry(entry, index)))
        : unlisted(catalog.submission, listed).map((entry) => () => justify(entry))
    const { entries, reports } = await judgeWhileReading(readers, characters)
    const { tools, refused } = await distinctEntries(entries)
    const siblings = new Siblings(tools.map(({ definition }) => definition))
    const lines = linesOfNames(text)
    for (const { definition, hash } of tools) {
      const report = siblings.compare(definition, reports.get(definition) as Report)
      // A submission has no descriptions to miss.
      if ('submission' in catalog)
        report.findings = report.findings.filter(({ rule }) => rule !== 'description-missing')
      outcome.tools.push({ file, line: lines.get(JSON.stringify(definition.name)) ?? 1, definition, hash, report })
    }
    for (const refusal of refused.values()) outcome.refused.push({ file, ...refusal })
  }
  return outcome
}

export function fails({ report }: Checked): boolean {
  return (
    report.findings.some(({ severity }) => severity === 'high') ||
    Object.values(report.claims).some(({ verdict }) => verdict === 'contradicted')
  )
}

/** Submitted tools that no catalog lists are judged on what the submission says of them. */
function unlisted(submission: JsonObject, listed: Set<unknown>): Entry[] {
  return Object.entries(submission).flatMap(([name, entry], index) => {
    const annotations = isJsonObject(entry) ? entry.annotations : undefined
    return listed.has(name) ? [] : [readForeignTool({ name, annotations, inputSchema: { type: 'object' } }, index)]
  })
}

/** By the name as JSON. In a submission, a name is the key of an object that opens with its hints or justifications. */
function linesOfNames(text: string): Map<string | undefined, number> {
  const pattern =
    /\r\n?|\n|"name"\s{0,9}:\s{0,9}("[^"\r\n]{1,256}")|("[\w.-]{1,256}")(?=: ?\{\s{0,40}"(?:annotations|justifications)")/g
  const lines = new Map<string | undefined, number>()
  let line = 1
  for (const [, value, key] of text.matchAll(pattern)) {
    if (!(value ?? key)) line++
    else if (!lines.has(value ?? key)) lines.set(value ?? key, line)
  }
  return lines
}
