import type { Finding } from '@/lib/analysis/report'
import { CLAIM_RULES } from '@/lib/definition/capabilities'
import { CLAIMS } from '@/lib/definition/definition'
import { saysReadOnlyAndDestructive } from '@/lib/definition/hints'
import { finding } from './rules'
import type { Subject } from './subject'
import { CHANGING, DESTROYING, isFormOf, wordSet, wordsOf } from './words'

const READING =
  wordSet(`get list read search find fetch show view describe count check query lookup status preview history
  info details validate verify estimate plan simulate explain can is has`)

const HINT_WORDS =
  wordSet(`a an the this that it its s t is isn are be was has have does doesn do not no non never nothing any
  anything and or so as of to in for because since therefore tool function handler operation action call hint value set
  marked declared true false yes read reads only readonly write writes destructive destroy destroys open closed world
  openworld safe completely fully purely just indeed definitely really very applicable n here all at by design`)

const NEVER = { readOnlyHint: 'writes', destructiveHint: 'overwrites or deletes', openWorldHint: 'makes a request' }

export function* checkClaims(subject: Subject): Iterable<Finding> {
  const { definition, claims, analysis } = subject
  if (saysReadOnlyAndDestructive(definition.annotations)) {
    const message = 'The tool says that it is both read-only and destructive. It counts as destructive.'
    yield finding('conflicting-hints', 'annotations', message)
  }

  // For a read-only tool, the specification gives destructiveHint no meaning.
  const moot = (name: string) => name === 'destructiveHint' && claims.readOnlyHint.value
  const undeclared = CLAIMS.filter((name) => !claims[name].declared && !moot(name))
  if (undeclared.length > 0) {
    const defaults = undeclared.map((name) => `${name} counts as ${claims[name].value}`)
    yield finding('hints-undeclared', 'annotations', `For want of a declaration, ${defaults.join(', ')}.`)
  }

  const differing = CLAIMS.filter(
    (name) => (definition.submittedHints?.[name] ?? claims[name].value) !== claims[name].value,
  )
  if (differing.length > 0) {
    const pairs = differing.map((name) => `${name} is ${!claims[name].value} there and ${claims[name].value} here`)
    yield finding(
      'submission-hints-differ',
      'annotations',
      `The submission justifies other hints: ${pairs.join('; ')}.`,
    )
  }

  for (const name of analysis?.unknowns.length === 0 ? CLAIMS : []) {
    const { verdict, evidence, value } = claims[name]
    // Only the far side knows what a request does, so its author may rightly admit more than the method shows.
    const remote = CLAIM_RULES[name].effect !== 'network' && analysis?.effects.some(({ via }) => via === 'fetch')
    if (verdict === 'admitted' && evidence.length === 0 && !remote) {
      yield finding(
        'claim-overstated',
        `annotations.${name}`,
        `${name} is ${value}, but the code never ${NEVER[name]}.`,
      )
    }
  }
  yield* checkJustifications(subject)
  yield* checkWording(subject)
}

function* checkJustifications({ claims }: Subject): Iterable<Finding> {
  const earlier = new Map<string, string>()
  for (const name of CLAIMS) {
    const { justification } = claims[name]
    if (justification === null) continue
    const [words, place] = [wordsOf(justification), `annotationJustifications.${name}`]
    if (words.every((word) => HINT_WORDS.has(word))) {
      yield finding('justification-restates-hint', place, `The justification of ${name} only restates the hint.`)
    }
    const same = earlier.get(words.join(' '))
    if (same) yield finding('justification-repeated', place, `The justification of ${name} repeats that of ${same}.`)
    else earlier.set(words.join(' '), name)
  }
}

function* checkWording({ definition, claims }: Subject): Iterable<Finding> {
  const { readOnlyHint, destructiveHint } = claims
  const description = definition.description?.slice(0, 400) ?? ''
  if (destructiveHint.value || !readOnlyHint.value) {
    if (readOnlyHint.declared && /^\W{0,4}read[- ]only\b|\b(?:this tool|it) is read[- ]only\b/i.test(description)) {
      const message = 'The description calls the tool read-only, and its hints do not.'
      yield finding('wording-contradicts-hints', 'description', message)
    }
    if (destructiveHint.value) return
  }
  const [verbs, claim] = readOnlyHint.value ? [CHANGING, 'is read-only'] : [DESTROYING, 'destroys nothing']

  // Beside a reading verb, a writing one is a noun or an object: `deploy_key_get`, `list_delete_markers`.
  const named = wordsOf(definition.name)
  const inName = named.some((word) => READING.has(word)) ? undefined : named.find((word) => verbs.has(word))
  const [opening = ''] = wordsOf(description).filter((word) => !/^(?:this|tool|will|permanently)$/.test(word))
  const describesReading = isFormOf(READING, opening) || /^(?:retrieve|return)s?$/.test(opening)
  if (inName && !(describesReading && named[0] !== inName)) {
    yield finding(
      'wording-contradicts-hints',
      'name',
      `The name says “${inName}”, but the tool claims that it ${claim}.`,
    )
  } else if ((verbs.has(opening) || verbs.has(opening.replace(/s$/, ''))) && !/^adds? up\b/i.test(description)) {
    const message = `The description opens with “${opening}”, but the tool claims that it ${claim}.`
    yield finding('wording-contradicts-hints', 'description', message)
  }
}
