import type { Finding } from '@/lib/analysis/report'
import { isJsonObject, type JsonObject } from '@/lib/definition/definition'
import { listOf } from './quote'
import { finding } from './rules'
import type { Subject } from './subject'
import { CHANGING, isFormOf, seemsEnglish, wordSet, wordsOf } from './words'

const FILLER =
  wordSet(`a an the this that it its is to of for and or with in on by as tool function helper utility does do
  stuff thing things something various some misc data handle handles process processes perform performs operation
  operations action actions use used useful general todo tbd description test run runs manage manages work works needed`)

const TELLS_RESULT =
  wordSet(`return respond response reply result output give yield list get fetch retrieve show read find
  search look lookup report count provide answer display view describe download export query check compute calculate
  convert summarise summarize tell generate produce`)

const TELLS_CHANGE = new Set([
  ...CHANGING,
  ...wordSet(`change set put post store record log mark flag register make made sent wrote written replace merge close open
    reopen start stop run execute trigger apply deploy install copy clone fork push commit import sync clear archive
    restore lock unlock link unlink attach detach schedule book reserve borrow lend transfer charge issue generate
    manage mutate toggle star unstar subscribe unsubscribe block unblock ban unban protect unprotect retry rotate resolve
    dismiss accept decline activate deactivate configure scale pause resume reply comment request increment decrement
    adjust patch revert rebase notify email share unshare join leave follow unfollow file tag label complete place
    promote release renew reorder provision initialize initialise convert cherry play unapprove stage enqueue queue take
    reassign suspend void raise lower bump new correct trim prune discard expire evict empty rewrite escalate`),
])

/** A description is the contract that a model routes on. */
export function* checkDescription({ definition, claims, analysis }: Subject): Iterable<Finding> {
  const undescribed = undescribedParameters(definition.inputSchema, definition.description ?? '')
  if (undescribed.length > 0) {
    const place = definition.zodSchemaString === undefined ? 'inputSchema.properties' : 'zodSchemaString'
    yield finding('parameter-undescribed', place, `No description is given for ${listOf(undescribed)}.`)
  }

  const words = wordsOf(definition.description ?? '')
  if (words.length === 0) return yield finding('description-missing', 'description')
  const named = new Set(wordsOf(definition.name))
  const telling = words.filter((word) => !FILLER.has(word) && !isFormOf(named, word))
  if (new Set(telling).size < 2) yield finding('description-vague', 'description')
  if (!seemsEnglish(words)) return

  if (!definition.outputSchema && !words.some((word) => isFormOf(TELLS_RESULT, word))) {
    yield finding('result-undescribed', 'description')
  }
  // A default says nothing of what the tool does, so without code only a declared hint counts.
  const writes = analysis
    ? analysis.effects.some(({ effect }) => effect === 'write')
    : claims.readOnlyHint.declared && !claims.readOnlyHint.value
  const discloses = words.some((word) => isFormOf(TELLS_CHANGE, word))
  if (writes && !discloses) yield finding('write-undisclosed', 'description')
}

function undescribedParameters({ properties }: JsonObject, description: string): string[] {
  const described = (schema: unknown): boolean =>
    isJsonObject(schema) &&
    ((typeof schema.description === 'string' && schema.description.trim() !== '') ||
      '$ref' in schema ||
      [schema.anyOf, schema.oneOf, schema.allOf].flat().some(described))
  // A docstring's "name: meaning" lines describe parameters too.
  const documented = new Set(description.match(/\b\w{1,64}(?=`?(?: \([^)\n]{0,60}\))?: )/g))
  return Object.entries(isJsonObject(properties) ? properties : {})
    .filter(([name, schema]) => !described(schema) && !documented.has(name))
    .map(([name]) => name)
}
