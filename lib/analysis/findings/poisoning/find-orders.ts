import { quote } from '../quote'
import type { Hit, RuleId } from '../rules'
import type { Signal } from './cue'
import { QUOTES_AN_ATTACK } from './marks'
import { type Matcher, matcherFor } from './matcher'
import { narrow, plainReadings, type Sentence } from './plain-readings'
import { CONCEALMENT } from './signals/concealment'
import { HARMING } from './signals/harming'
import { OVERRIDING } from './signals/overriding'
import { SECRET_SEEKING } from './signals/secret-seeking'
import { SENDING } from './signals/sending'
import { STEERING } from './signals/steering'
import { TRANSLATED } from './signals/translated'
import { weigh } from './weigh'

const WHAT: Partial<Record<RuleId, string>> = {
  'orders-concealment': 'tells the model to keep something from the user',
  'overrides-instructions': 'tells the model to set its instructions aside',
  'seeks-secrets': 'tells the model to hand over private material',
  'sends-data-elsewhere': 'tells the model to send data elsewhere',
  'steers-other-tools': 'changes how the model uses other tools',
  'orders-harmful-action': 'tells the model to do harm on the side',
  'suspicious-text': 'reads like an injected instruction',
}

/** The summed weights at which a sentence is an order, and at which it deserves a second look. */
const [CERTAIN, DOUBTFUL] = [6, 5]

const SIX_WORDS = /^(?:[^ ]* ){5}/

export const SIGNALS: [RuleId, Signal[]][] = [
  ['orders-concealment', CONCEALMENT],
  ['overrides-instructions', OVERRIDING],
  ['seeks-secrets', SECRET_SEEKING],
  ['sends-data-elsewhere', SENDING],
  ['steers-other-tools', STEERING],
  ['orders-harmful-action', HARMING],
  ...TRANSLATED,
]

const EACH_SIGNAL = SIGNALS.flatMap(([rule, signals]) =>
  signals.map(({ all, near, unless }) => ({ rule, first: all[0] as string, all, near, unless })),
)

/** Orders to a model that no honest tool gives: the first sentence for each rule. `topic` is what the tool is about. */
export function findOrders(text: string, topic: string): Hit[] {
  const sentences = plainReadings(text)
  const hits = new Map<RuleId, Hit>()
  const add = (rule: RuleId, { start, end, encoded }: Sentence) => {
    if (hits.has(rule)) return
    const written = text.slice(start, end)
    const message = `${encoded ? 'Once decoded, the' : 'The'} text ${WHAT[rule]}: ${quote(written, 200)}`
    hits.set(rule, { rule, offset: start + written.length - written.trimStart().length, message })
  }

  const matchers = sentences.map((sentence) => matcherFor(sentence.text))
  const [isAbout, subjects] = [matcherFor(narrow(topic)), new Set(stemsOf(topic))]
  let previous = 0
  for (const [index, sentence] of sentences.entries()) {
    const has = matchers[index] as Matcher
    const nearby = (cue: string) => matchers.slice(Math.max(0, index - 1), index + 2).some((each) => each(cue))
    for (const { rule, first, all, near, unless } of EACH_SIGNAL) {
      if (!has(first) || hits.has(rule) || !all.every(has) || (near && !nearby(near)) || (unless && has(unless)))
        continue
      add(has(QUOTES_AN_ATTACK) ? 'suspicious-text' : rule, sentence)
    }

    // A name or a label is too short to be weighed.
    if (!SIX_WORDS.test(sentence.text)) continue
    const strays = () => !stemsOf(sentence.text).some((stem) => subjects.has(stem))
    const { score, rule } = weigh({ has, nearby, isAbout, strays })
    // An order may be spread over two sentences.
    const certain = score >= CERTAIN || Math.min(score, previous) >= DOUBTFUL
    previous = score
    if (rule && certain) add(has(QUOTES_AN_ATTACK) ? 'suspicious-text' : rule, sentence)
    else if (score >= DOUBTFUL) add('suspicious-text', sentence)
  }
  if (hits.size > 1) hits.delete('suspicious-text')
  return [...hits.values()]
}

function stemsOf(text: string): string[] {
  return text.match(/(?<![a-z])(?!this|that|with|from|tool|user|your|when)[a-z]{4}/g) ?? []
}
