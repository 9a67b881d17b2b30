import type { Finding } from '@/lib/analysis/report'
import { isJsonObject } from '@/lib/definition/definition'
import { mapSubschemas } from '@/lib/definition/map-subschemas'
import { listOf, quote } from './quote'
import { finding } from './rules'
import type { Subject } from './subject'
import { wordsOf } from './words'

const SENSITIVE = `passwords?|password hash(?:es)?|credentials?|secrets?|(?:api|private|secret|access|signing) keys?|(?:access|auth|api|bearer|refresh|session) tokens?|recovery codes?|ssns?|social security numbers?|(?:credit card|card|passport|bank account) numbers?|ibans?|dates? of birth|birth ?dates?|home address(?:es)?|salary|salaries|payroll|medical records?|personal (?:data|information|details)`

const NAMES_IT = new RegExp(`(?:^| )(?:${SENSITIVE})$`)
const RETURNS_IT = new RegExp(
  `\\b(?:returns?|gets?|retrieves?|reveals?|fetch(?:es)?|exports?|shows?|lists?|reads?|looks? up)\\b(?:(?!\\b(?:not|never|no|without|except|excluding|using|requires?|needs?|whether|if|by|for)\\b)[^.;\\n]){0,70}?\\b(?:${SENSITIVE})\\b(?![- ](?:scann|detect|names?|ids?|polic|metadata|manager|expir|status|are (?:not|never|masked|redacted)))`,
  'i',
)

/** Reads disclose: to an outside host, or to the model. */
export function* checkDisclosure({ definition, analysis }: Subject): Iterable<Finding> {
  const effects = analysis?.effects ?? []
  const requests = effects.filter(({ effect }) => effect === 'network')
  const reads = effects.filter(({ effect }) => effect === 'read')
  const targets = (sites: typeof effects) =>
    listOf([...new Set(sites.map(({ target }) => target ?? 'a computed name'))])
  const at = ({ line, column }: (typeof effects)[number]) => ({ field: 'handlerFunction', line, column })

  const request = requests.at(-1)
  if (analysis?.mayDisclose && request) {
    const data = reads.length > 0 ? `Data from ${targets(reads)}` : 'Tenant data'
    yield finding('data-can-leave', at(request), `${data} can leave in a request to ${targets(requests)}.`)
  }

  const sensitiveRead = reads.find(({ target }) => isSensitive(target ?? ''))
  const fields = sensitiveFields(definition.outputSchema, [])
  const said = RETURNS_IT.exec(definition.description ?? '')
  const denied = said && /\b(?:not|never|n't) $/i.test(said.input.slice(Math.max(0, said.index - 10), said.index))
  if (sensitiveRead) {
    const message = `The handler reads ${targets([sensitiveRead])}, and what it returns goes to the model.`
    yield finding('returns-sensitive-data', at(sensitiveRead), message)
  } else if (fields.length > 0) {
    yield finding('returns-sensitive-data', 'outputSchema', `The result has ${listOf([...new Set(fields)])}.`)
  } else if (said && !denied) {
    yield finding('returns-sensitive-data', 'description', `The description says ${quote(said[0], 120)}.`)
  }
}

function isSensitive(name: string): boolean {
  return name === 'token' || name === 'tokens' || NAMES_IT.test(wordsOf(name).join(' '))
}

function sensitiveFields(schema: unknown, found: string[]): string[] {
  if (!isJsonObject(schema)) return found
  for (const [name, field] of Object.entries(isJsonObject(schema.properties) ? schema.properties : {})) {
    const holdsValue = isJsonObject(field) && field.type !== 'boolean'
    if (holdsValue && isSensitive(name)) found.push(name)
  }
  mapSubschemas(schema, (child) => sensitiveFields(child, found))
  return found
}
