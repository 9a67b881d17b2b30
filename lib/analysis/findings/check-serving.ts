import type { Finding } from '@/lib/analysis/report'
import { placerFor } from '@/lib/definition/position'
import { listOf } from './quote'
import { finding } from './rules'
import type { Subject } from './subject'

const LONGEST_SAFE_NAME = 40
const LOCALE_CALL = /(?<=\.)(?:toLocale(?:Date|Time)?String|toLocale(?:Lower|Upper)Case|localeCompare)(?= {0,4}\()/

const LISTS = [
  { via: 'data', list: 'collections', noun: 'collection' },
  { via: 'fetch', list: 'hosts', noun: 'host' },
] as const

/** What would keep an approved tool from working as its author expects. */
export function* checkServing({ definition, servedName, analysis }: Subject): Iterable<Finding> {
  if (definition.upstream !== undefined && servedName === null) {
    const message = 'Its served name is reserved, or another tool has it. It is held, unserved, until the name is free.'
    yield finding('name-collision', 'name', message)
  }
  const { length } = servedName ?? definition.name
  if (length > LONGEST_SAFE_NAME) {
    const message = `The name has ${length} characters. With a client’s own prefix it may pass that client’s limit.`
    yield finding('name-too-long', 'name', message)
  }
  const combinator = ['oneOf', 'anyOf', 'allOf'].find((keyword) => keyword in definition.inputSchema)
  if (combinator) {
    const message = `The input schema has ${combinator} at its root. Some model APIs then refuse the whole request.`
    yield finding('schema-root-combinator', `inputSchema.${combinator}`, message)
  }

  const field = 'handlerFunction'
  for (const { via, list, noun } of LISTS) {
    const allowed = definition[list] && new Set(definition[list])
    const sites = (analysis?.effects ?? []).filter(
      (site) =>
        site.via === via && (allowed ? site.target !== null && !allowed.has(site.target) : site.target === null),
    )
    if (!sites[0]) continue
    const place = { field, line: sites[0].line, column: sites[0].column }
    const names = listOf([...new Set(sites.flatMap(({ target }) => target ?? []))])
    yield allowed
      ? finding('name-not-allowed', place, `\`${list}\` leaves out ${names}, so this call will be refused.`)
      : finding('computed-name', place, `The ${noun} is computed here. List the names that it may take in \`${list}\`.`)
  }

  const locale = LOCALE_CALL.exec(definition.handlerFunction ?? '')
  if (locale) {
    const message = `${locale[0]} ignores locales and options here, because the sandbox has no Intl.`
    yield finding('locale-unsupported', { field, ...placerFor(locale.input)(locale.index) }, message)
  }
}
