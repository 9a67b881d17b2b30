import type { Reached } from '@/lib/analysis/report'
import type { RevisionRecord } from '@/lib/catalog/tool-record'
import { changedFields, FIELD_LABELS, type Field } from '@/lib/definition/changed-fields'
import { CLAIMS, type Definition, isJsonObject } from '@/lib/definition/definition'
import { exceeds } from '@/lib/definition/radius'

export type Version = Pick<RevisionRecord, 'report' | 'allowed'> & { definition: Definition }

/** `widens` is true when the tool can do or reach more than before. */
export type Difference = { fields: Field[]; sentence: string; widens: boolean }

const list = (items: string[]) => new Intl.ListFormat('en-GB').format(items)

const VERBS = { destroy: 'overwrites or deletes in', write: 'writes to', read: 'reads' } as const

/** What differs between two revisions, with a sentence that leads with what a reviewer must not miss. */
export function describeChanges(before: Version, after: Version): Difference {
  const fields = changedFields(before.definition, after.definition)
  const wider = widenings(before, after)
  const notable = [...wider, ...claimChanges(before, after), ...parameterChanges(before.definition, after.definition)]
  const labels = list(fields.map((field) => FIELD_LABELS[field]))
  const sentence =
    fields.length === 0
      ? 'Nothing changed.'
      : notable.length === 0
        ? `Only the ${labels} changed.`
        : `It ${list(notable)}. The ${labels} changed.`
  return { fields, sentence, widens: wider.length > 0 }
}

function widenings(before: Version, after: Version): string[] {
  const added = (pick: (version: Version) => string[] | undefined) =>
    (pick(after) ?? []).filter((name) => !pick(before)?.includes(name))
  const hosts = added(({ allowed, report }) => [
    ...new Set([...allowed.hosts, ...report.reach.hosts.map(({ name }) => name ?? 'a computed host')]),
  ])
  const credentials = added(({ definition }) => definition.credentials)
  const unlisted = added(({ allowed }) => allowed.collections).filter(
    (name) => !after.report.reach.collections.some((reached) => reached.name === name),
  )
  const highRules = added(({ report }) =>
    report.findings.filter(({ severity }) => severity === 'high').map(({ rule }) => rule),
  )
  const contradicted = added(({ report }) => CLAIMS.filter((name) => report.claims[name].verdict === 'contradicted'))
  return [
    contradicted.length > 0 && 'now contradicts its own claims',
    before.definition.upstream !== after.definition.upstream && 'now runs on another server',
    hosts.length > 0 && `now reaches ${list(hosts)}`,
    credentials.length > 0 && `now uses the credential ${list(credentials)}`,
    ...after.report.reach.collections.map((reached) => newUse(reached, before.report.reach.collections)),
    unlisted.length > 0 && `may now use ${list(unlisted)}`,
    before.report.unknowns.length === 0 &&
      after.report.unknowns.length > 0 &&
      'now has code that the analysis cannot follow',
    exceeds(after.report.radius, before.report.radius) &&
      `rises from ${before.report.radius} to ${after.report.radius}`,
    highRules.length > 0 && 'has a new high finding',
  ].filter((text) => text !== false)
}

function newUse({ name, effects }: Reached, before: Reached[]): string | false {
  const had = before.find((reached) => reached.name === name)?.effects ?? []
  const worst = (['destroy', 'write', 'read'] as const).find(
    (effect) => effects.includes(effect) && !had.includes(effect),
  )
  return worst !== undefined && `now ${VERBS[worst]} ${name ?? 'a computed collection'}`
}

const CLAIM_WORDS = { readOnlyHint: 'read-only', destructiveHint: 'destructive', openWorldHint: 'open-world' }

function claimChanges({ report: before }: Version, { report: after }: Version): string[] {
  return CLAIMS.filter((name) => before.claims[name].value !== after.claims[name].value).map(
    (name) => `${after.claims[name].value ? 'now' : 'no longer'} counts as ${CLAIM_WORDS[name]}`,
  )
}

function parameterChanges(before: Definition, after: Definition): string[] {
  const names = ({ inputSchema: { properties } }: Definition) =>
    new Set(isJsonObject(properties) ? Object.keys(properties) : [])
  const describe = (verb: string, from: Set<string>, without: Set<string>) => {
    const missing = [...from].filter((name) => !without.has(name))
    return missing.length === 0
      ? []
      : [`${verb} ${missing.length > 3 ? `${missing.length} parameters` : list(missing.map((name) => `“${name}”`))}`]
  }
  return [
    ...describe('now takes', names(after), names(before)),
    ...describe('no longer takes', names(before), names(after)),
  ]
}
