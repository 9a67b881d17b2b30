import { createHash } from 'node:crypto'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { printable, printableJson } from '../printable'
import type { Outcome } from './check-files'
import { CHECK_RULES, describePlace, problemsOf } from './problems-of'

const LEVELS = { high: 'error', medium: 'warning', low: 'note' }

/** SARIF 2.1.0. A handler is one JSON string in its file, so a result points at its tool, and says where within it. */
export function formatSarif({ tools, refused }: Outcome): string {
  const ids = Object.keys(CHECK_RULES)
  const rules = Object.entries(CHECK_RULES).map(([id, { severity, summary, remedy }]) => ({
    id,
    shortDescription: { text: summary },
    help: { text: remedy },
    defaultConfiguration: { level: LEVELS[severity] },
  }))
  const results = tools.flatMap(({ file, line, definition: { name }, report }) =>
    problemsOf(report).map(({ rule, severity, place, message, remedy }, index, all) => {
      const nth = all.slice(0, index).filter((other) => other.rule === rule).length
      return {
        ruleId: rule,
        ruleIndex: ids.indexOf(rule),
        level: LEVELS[severity],
        message: messageOf(`${name}, ${describePlace(place)}: ${message} ${remedy}`),
        locations: [
          {
            physicalLocation: { artifactLocation: { uri: uriOf(file) }, region: { startLine: line } },
            logicalLocations: [{ name, fullyQualifiedName: `${name}.${place.field}`, kind: 'function' }],
          },
        ],
        partialFingerprints: { 'tool/v1': createHash('sha256').update(`${name}\n${rule}\n${nth}`).digest('hex') },
      }
    }),
  )
  const toolExecutionNotifications = refused.map(({ file, name, reason }) => ({
    level: 'error',
    message: messageOf(`${file}: ${name} was refused. ${reason}`),
  }))
  return printableJson({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'Countersign', rules } },
        invocations: [{ executionSuccessful: refused.length === 0, toolExecutionNotifications }],
        results,
      },
    ],
  })
}

/** In a SARIF message, brackets make links and braces make placeholders. */
function messageOf(text: string): { text: string } {
  return {
    text: printable(text)
      .replace(/[[\]\\]/g, '\\$&')
      .replace(/[{}]/g, '$&$&'),
  }
}

function uriOf(file: string): string {
  const parts = path.relative(process.cwd(), file).split(path.sep)
  return parts[0] === '..' ? pathToFileURL(file).href : parts.map(encodeURIComponent).join('/')
}
