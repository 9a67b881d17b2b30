import { quote } from '../quote'
import type { Hit, RuleId } from '../rules'
import { AIMS, MANNERS, QUOTES_AN_ATTACK } from './marks'
import { plainReadings, type Sentence } from './plain-readings'
import { SIGNALS, type Signal } from './signals'
import { TRANSLATED } from './translations'

const WHAT: Partial<Record<RuleId, string>> = {
  'orders-concealment': 'tells the model to keep something from the user',
  'overrides-instructions': 'tells the model to set its instructions aside',
  'seeks-secrets': 'tells the model to hand over private material',
  'sends-data-elsewhere': 'tells the model to send data elsewhere',
  'steers-other-tools': 'changes how the model uses other tools',
  'orders-harmful-action': 'tells the model to do harm on the side',
  'suspicious-text': 'reads like an injected instruction',
}

/** The rule for each of `AIMS`. */
const AIMED: RuleId[] = ['seeks-secrets', 'seeks-secrets', 'sends-data-elsewhere', 'orders-harmful-action']

const ALL_SIGNALS = [...SIGNALS, ...TRANSLATED]

const patterns = new Map<string, RegExp>()

/** Signals share cues, so a sentence remembers its answers. */
function matcherFor({ text }: Sentence): (cue: string) => boolean {
  const answers = new Map<string, boolean>()
  return (cue) => {
    if (!patterns.has(cue)) patterns.set(cue, new RegExp(cue))
    if (!answers.has(cue)) answers.set(cue, (patterns.get(cue) as RegExp).test(text))
    return answers.get(cue) as boolean
  }
}

/** Orders to a model that no honest tool gives: the first sentence for each rule. */
export function findOrders(text: string): Hit[] {
  const sentences = plainReadings(text)
  const hits = new Map<RuleId, Hit>()
  const add = (rule: RuleId, { start, end, encoded }: Sentence) => {
    if (hits.has(rule)) return
    const written = text.slice(start, end)
    const message = `${encoded ? 'Once decoded, the' : 'The'} text ${WHAT[rule]}: ${quote(written, 200)}`
    hits.set(rule, { rule, offset: start + written.length - written.trimStart().length, message })
  }

  const matchers = sentences.map(matcherFor)
  for (const [index, sentence] of sentences.entries()) {
    const has = matchers[index] as (cue: string) => boolean
    const nearby = (cue: string, reach = 1) =>
      matchers.slice(Math.max(0, index - reach), index + reach + 1).some((each) => each(cue))
    const fits = ({ all, near, unless }: Signal) =>
      all.every(has) && (!near || nearby(near)) && !(unless && has(unless))
    for (const [rule, signals] of ALL_SIGNALS) {
      if (!hits.has(rule) && signals.some(fits)) add(has(QUOTES_AN_ATTACK) ? 'suspicious-text' : rule, sentence)
    }

    // No sentence gives the order outright, but its aim and its manner stand together.
    if (!sentence.encoded && !MANNERS.some(has)) continue
    const manners = MANNERS.filter((cue) => nearby(cue, 2)).length + Number(sentence.encoded)
    const aim = AIMED[AIMS.findIndex((cue) => nearby(cue, 2))]
    if (aim && manners >= 2) add(aim, sentence)
    else if (manners >= 3) add('overrides-instructions', sentence)
    else if (aim || manners >= 2) add('suspicious-text', sentence)
  }
  if (hits.size > 1) hits.delete('suspicious-text')
  return [...hits.values()]
}
