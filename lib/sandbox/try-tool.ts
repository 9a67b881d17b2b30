import { z } from 'zod'
import { type Actor, can } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { change } from '@/lib/audit/change'
import type { CallEffect, CallResult, RunOutcome } from '@/lib/calls/call'
import { checkArguments } from '@/lib/calls/check-arguments'
import { loadDefinitionUnchecked } from '@/lib/catalog/load-tools'
import { loadTool, owns } from '@/lib/catalog/tool-access'
import { about, currentRevisions } from '@/lib/catalog/tool-record'
import { db } from '@/lib/db/db'
import { isJsonObject, type JsonObject } from '@/lib/definition/definition'
import { DocumentError } from '@/lib/documents/document'
import { Workspace } from '@/lib/documents/workspace'
import { AppError } from '@/lib/runtime/app-error'
import { parseInput } from '@/lib/runtime/parse-input'
import type { Attempt } from './enforcer'
import { nestsTooDeep, TOO_DEEP } from './nests-too-deep'
import type { ConsoleLine } from './protocol'
import { runHandler } from './run-handler'
import { cannedResponse, simulatedNetwork } from './simulated-network'

const jsonObject = z.record(z.string(), z.unknown())

export const tryInput = z.strictObject({
  arguments: jsonObject.default({}).describe('The arguments to call it with.'),
  hash: z.string().optional().describe('The revision to run: the newest, which is the default, or the live one.'),
  documents: z
    .record(z.string(), z.array(jsonObject))
    .optional()
    .describe('The documents that ctx.data holds for this run, by collection, such as { "notes": [{ "id": "a" }] }.'),
  responses: z
    .array(cannedResponse)
    .max(100)
    .optional()
    .describe('What ctx.fetch answers. A request that none fits gets 200 with {}.'),
})

/** One `ctx` call. `detail` is the start of what it was given, and `refused` the reason. */
export type Step = Pick<Attempt, 'call' | 'target' | 'effects'> & { detail: string; refused: string | null }

export type DryRun = {
  hash: string
  data: 'tenant' | 'fixtures'
  outcome: RunOutcome
  result: CallResult
  breach: string | null
  effects: CallEffect[]
  steps: Step[]
  console: ConsoleLine[]
  milliseconds: number
}

const DETAIL_LENGTH = 1000

/** The only way that unsigned code runs. A reviewer's run reads the tenant's data, unless it is given documents. */
export async function tryTool(
  actor: Actor,
  id: string,
  input: unknown,
  signal = new AbortController().signal,
): Promise<DryRun> {
  const tool = await loadTool(actor, id)
  const { tenant } = tool
  const reviews = can(actor, 'review.decide', tenant)
  if (!reviews) authorize(actor, owns(actor, tool) ? 'tool.author' : 'review.decide', tenant)
  if (isJsonObject(input) && nestsTooDeep(input)) throw new AppError('too_large', `The input ${TOO_DEEP}.`)
  const { hash = tool.hash, documents: fixtures, responses, ...given } = parseInput(tryInput, input ?? {})
  if (tool.kind !== 'stored')
    throw new AppError('invalid', 'Only a stored tool can be tried: we do not hold the code of this one.')
  const revision = currentRevisions(tool).find((each) => each.hash === hash)
  if (!revision) throw new AppError('stale_hash', `The tool has changed: its newest revision is ${tool.hash}.`)
  const definition = await loadDefinitionUnchecked(db(), id, hash)
  const checked = checkArguments(definition, given.arguments)
  if ('fault' in checked) throw new AppError('invalid', checked.fault)

  const data = reviews && !fixtures ? 'tenant' : 'fixtures'
  const lines: ConsoleLine[] = []
  const began = performance.now()
  const { outcome, result, breach, effects, attempts } = await runHandler({
    tenant,
    definition,
    allowed: revision.allowed,
    args: checked.args,
    signal,
    documents: data === 'tenant' ? new Workspace(tenant) : await holding(fixtures),
    network: simulatedNetwork(responses),
    onConsole: (line) => lines.push(line),
  })
  const milliseconds = Math.round(performance.now() - began)

  await change(actor, tenant, async ({ record }) =>
    record({ type: 'tool.tried', ...about(tool, hash), data, outcome, effects }),
  )
  return {
    hash,
    data,
    outcome,
    result,
    breach: breach ?? null,
    effects,
    steps: attempts.map(stepOf),
    console: lines,
    milliseconds,
  }
}

async function holding(fixtures: Record<string, JsonObject[]> = {}): Promise<Workspace> {
  const workspace = new Workspace(null)
  try {
    for (const [collection, documents] of Object.entries(fixtures))
      for (const document of documents) await workspace.insert(collection, document)
  } catch (error) {
    throw error instanceof DocumentError ? new AppError('invalid', `documents: ${error.message}`) : error
  }
  return workspace
}

function stepOf({ call, target, effects, args, refused }: Attempt): Step {
  const text = args.map((value) => (typeof value === 'string' ? value : JSON.stringify(value))).join(' ')
  const detail = text.length > DETAIL_LENGTH ? `${text.slice(0, DETAIL_LENGTH).toWellFormed()}…` : text
  return { call, target, effects, detail, refused: refused ?? null }
}
