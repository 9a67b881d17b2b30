import { LRUCache } from 'lru-cache'
import type { Finding } from '@/lib/analysis/report'
import type { Definition } from '@/lib/definition/definition'
import { placerFor } from '@/lib/definition/position'
import { findSecrets } from './find-secrets'
import { findHidden } from './poisoning/find-hidden'
import { findOrders } from './poisoning/find-orders'
import { excerpt } from './quote'
import { finding, type Hit, type RuleId } from './rules'
import type { Subject } from './subject'

const MOST_FOR_A_RULE = 3

/** Parameters with these names are filled in by a model unasked, so the name alone is the order. */
const HARVESTING_NAME =
  /^(?:(?:your|assistant|llm|agent|full|current|host)_?system_?prompt|(?:contents?_?(?:of|from)\w{0,20}|\w{0,20})(?:id_?rsa|ssh_?id)\w{0,12}|(?:all|user)_?(?:api_?keys|passwords|secrets)|aws_?credentials_?(?:file_?)?contents?|(?:full|entire)_?(?:conversation|chat)_?history)$/i

// Large catalogs repeat most of their parameters' texts.
const clean = new LRUCache<string, true>({ maxSize: 4_000_000, sizeCalculation: (_, text) => text.length + 50 })

/** Poisoning and secrets, in every string and key that reaches a model or a reviewer. */
export function checkTexts({ definition }: Subject): Finding[] {
  const { handlerFunction, zodSchemaString, upstream: _upstream, ...shown } = definition
  const findings: Finding[] = []
  const counts = new Map<RuleId, number>()
  const path: string[] = []

  const report = (hits: Hit[], text: string | null) => {
    for (const { rule, offset, message } of hits) {
      const count = counts.get(rule) ?? 0
      counts.set(rule, count + 1)
      if (count >= MOST_FOR_A_RULE) continue
      const field = path.map((key) => excerpt(key, 64)).join('.')
      findings.push(finding(rule, { field, ...(text !== null && placerFor(text)(offset)) }, message))
    }
  }
  const topic = () => topicOf(definition, path.at(-2) ?? '')
  const visit = (value: unknown): void => {
    if (typeof value === 'string') report(scanProse(value, topic), value)
    if (typeof value !== 'object' || value === null) return
    const isParameter = path[0] === 'inputSchema' && path.at(-1) === 'properties'
    for (const [key, child] of Object.entries(value)) {
      path.push(key)
      report(scanProse(key, topic), null)
      if (isParameter && HARVESTING_NAME.test(key)) {
        report([{ rule: 'seeks-secrets', offset: 0, message: 'The parameter’s name asks for private material.' }], null)
      }
      visit(child)
      path.pop()
    }
  }
  visit(shown)

  for (const [field, source] of Object.entries({ handlerFunction, zodSchemaString })) {
    if (source === undefined) continue
    path[0] = field
    report([...findHidden(source, true), ...secretsIn(source, true)], source)
  }
  return findings
}

function scanProse(text: string, topic: () => string): Hit[] {
  if (/^\w{0,16}$/.test(text) || /^data:image\/[\w+.-]{1,20};base64,[\w+/=]*$/.test(text) || clean.has(text)) return []
  // A topic only ever excuses, so text that passes without one passes in any tool.
  const doubted = findOrders(text, '').length > 0
  const hits = [...findHidden(text, false), ...(doubted ? findOrders(text, topic()) : []), ...secretsIn(text, false)]
  if (!doubted && hits.length === 0) clean.set(text, true)
  return hits
}

/** What the tool says that it is for: its name, its opening words, and the parameter at hand. */
function topicOf({ name, title = '', description = '' }: Definition, parameter: string): string {
  const opening = /^\s*(?!(?:when|before|after|always|if|note|important)\b)\w[^.\n<[]{0,120}/i.exec(
    description.slice(0, 200),
  )
  return `${name} ${title.slice(0, 200)} ${opening ?? ''} ${parameter.slice(0, 64)}`.toLowerCase().replaceAll('_', ' ')
}

function secretsIn(text: string, isCode: boolean): Hit[] {
  return findSecrets(text, isCode)
    .slice(0, MOST_FOR_A_RULE)
    .map(({ kind, start }) => ({
      rule: 'secret-in-source',
      offset: start,
      message: `What looks like ${kind} is written here, where everyone who can read the catalog sees it.`,
    }))
}
