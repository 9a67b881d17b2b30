import { CLAIM_RULES, type Effect } from '@/lib/definition/capabilities'
import { type Allowed, CLAIMS, type ClaimName, type Definition } from '@/lib/definition/definition'
import { effectiveHints } from '@/lib/definition/hints'
import { radiusOf } from '@/lib/definition/radius'
import { ANALYSER_VERSION, analyseHandler } from './analyse-handler'
import { findFindings, RULES_VERSION } from './findings/find-findings'
import type { HandlerAnalysis } from './handler-analysis'
import type { Claim, Evidence, Reached, Report } from './report'
import { worstHints } from './worst-hints'

/** Revisions judged by a lower version are judged again. */
export const JUDGE_VERSION = ANALYSER_VERSION + RULES_VERSION

const SUMMARY_LENGTH = 240

/** The verdicts, reach, radius and findings of one definition. Pure, and the same offline as on the server. */
export function judge(definition: Definition, servedName: string | null = null): Report {
  const analysis = definition.handlerFunction === undefined ? null : analyseHandler(definition.handlerFunction)
  const claims = Object.fromEntries(
    CLAIMS.map((name) => [name, judgeClaim(name, definition, analysis)]),
  ) as Report['claims']
  const effects = analysis?.effects ?? []
  const title = definition.title ?? definition.annotations?.title
  return {
    title: typeof title === 'string' ? title.slice(0, SUMMARY_LENGTH).toWellFormed() : null,
    summary: definition.description?.slice(0, SUMMARY_LENGTH).toWellFormed() ?? null,
    radius: radiusOf(worstHints({ claims, effects })),
    claims,
    effects: effects.map(toEvidence),
    unknowns: analysis?.unknowns ?? [],
    reach: {
      collections: reached(effects.filter((site) => site.via === 'data')),
      hosts: reached(effects.filter((site) => site.via === 'fetch')),
    },
    findings: findFindings({ definition, servedName, claims, analysis }),
  }
}

/** An explicit list stands. An omitted one is the constant names in the handler. */
export function allowedBy(definition: Definition, { reach }: Report): Allowed {
  const names = (list: Reached[]) => list.flatMap(({ name }) => (name === null ? [] : [name]))
  return {
    collections: definition.collections ?? names(reach.collections),
    hosts: definition.hosts ?? names(reach.hosts),
  }
}

function judgeClaim(name: ClaimName, definition: Definition, analysis: HandlerAnalysis | null): Claim {
  const { effect, forbidsWhen } = CLAIM_RULES[name]
  const value = effectiveHints(definition.annotations)[name]
  const claim = {
    value,
    declared: definition.annotations?.[name] !== undefined,
    justification: definition.annotationJustifications?.[name] ?? null,
  }
  const sitesOf = (wanted: Effect) => analysis?.effects.filter((site) => site.effect === wanted).map(toEvidence) ?? []
  const evidence = sitesOf(effect)

  if (value !== forbidsWhen) return { ...claim, verdict: 'admitted', evidence }
  if (!analysis) return { ...claim, verdict: 'no-source', evidence }
  if (evidence.length > 0) return { ...claim, verdict: 'contradicted', evidence }
  if (analysis.unknowns.length > 0) return { ...claim, verdict: 'unproven', evidence: analysis.unknowns }
  const requests = sitesOf('network')
  return { ...claim, verdict: requests.length > 0 ? 'proven-locally' : 'proven', evidence: requests }
}

function toEvidence({ line, column, effect, target }: Evidence): Evidence {
  return { line, column, effect, target }
}

function reached(sites: Evidence[]): Reached[] {
  const byName = new Map<string | null, Set<Effect>>()
  for (const { target, effect } of sites) {
    if (effect !== 'unknown') byName.set(target, (byName.get(target) ?? new Set<Effect>()).add(effect))
  }
  return [...byName].map(([name, effects]) => ({ name, effects: [...effects] }))
}
