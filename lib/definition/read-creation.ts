import { createHash } from 'node:crypto'
import { checkCompiles } from './check-compiles'
import { checkDefinition } from './check-definition'
import { checkOutputSchema } from './check-output-schema'
import { creationArguments } from './creation-arguments'
import { type Definition, isJsonObject, type JsonObject } from './definition'
import { type Fault, faultsOf } from './fault'
import { saysReadOnlyAndDestructive } from './hints'
import { interpretZod } from './interpret-zod'
import { onlyClaims } from './only-claims'
import { parseHandler } from './parse-handler'
import { withoutNulls } from './without-nulls'

export type Reading = { definition: Definition } | { faults: Fault[] }

/**
 * A stored tool's definition from its creation arguments, or every fault in them.
 * With `previous`, the arguments are a patch: null removes a field, and hints and justifications change key by key.
 */
export function readCreation(input: unknown, previous?: Definition): Reading {
  if (!isJsonObject(input)) return { faults: [{ field: '', message: 'Give the tool as a JSON object.' }] }
  const given = withPrevious(input, previous)
  const parsed = creationArguments.safeParse(given)
  const faults = parsed.success ? [] : faultsOf(parsed.error)

  // The remaining checks run on every field that is sound, so that one reply names all the faults.
  const sound = Object.entries(given).filter(
    ([key]) => Object.hasOwn(creationArguments.shape, key) && !faults.some(({ field }) => field === key),
  )
  const { handlerSha256, ...draft } = Object.fromEntries(sound) as Partial<Definition> & { handlerSha256?: string }
  const limitFaults = checkDefinition(draft)
  faults.push(...limitFaults)
  if (limitFaults.some((fault) => fault.pastLimit)) return { faults }

  if (saysReadOnlyAndDestructive(draft.annotations)) {
    faults.push({
      field: 'annotations',
      message: 'A tool cannot be both read-only and destructive. Set one of them to false.',
    })
  }
  if (draft.handlerFunction !== undefined) faults.push(...checkHandler(draft.handlerFunction, handlerSha256))

  if (given.zodSchemaString === undefined && given.inputSchema === undefined) {
    faults.push({
      field: 'zodSchemaString',
      message: 'Required, unless inputSchema is given. For no arguments, give `z.object({})`.',
    })
  } else if (draft.zodSchemaString !== undefined && draft.inputSchema) {
    faults.push({ field: 'inputSchema', message: 'Give either zodSchemaString or inputSchema, not both.' })
  } else if (draft.zodSchemaString !== undefined) {
    // A generated schema is never made again, so that a new zod cannot change a hash.
    const result =
      draft.zodSchemaString === previous?.zodSchemaString
        ? { schema: previous.inputSchema }
        : interpretZod(draft.zodSchemaString)
    const schemaFaults = 'faults' in result ? result.faults : checkDefinition({ inputSchema: result.schema })
    faults.push(...schemaFaults.map((fault) => ({ ...fault, field: 'zodSchemaString' })))
    if ('schema' in result && schemaFaults.length === 0) draft.inputSchema = result.schema
  }
  faults.push(
    ...checkCompiles(draft.zodSchemaString === undefined ? 'inputSchema' : 'zodSchemaString', draft.inputSchema),
    ...[...checkCompiles('outputSchema', draft.outputSchema), ...checkOutputSchema(draft.outputSchema)].slice(0, 1),
  )
  if (faults.length > 0) return { faults }
  return {
    definition: { ...draft, annotationJustifications: onlyClaims(draft.annotationJustifications ?? {}) } as Definition,
  }
}

function withPrevious(input: JsonObject, previous: Partial<Definition> = {}): JsonObject {
  const { zodSchemaString, inputSchema, ...kept } = previous
  const newSchema = (input.zodSchemaString ?? input.inputSchema ?? null) !== null
  const oldSchema = zodSchemaString === undefined ? { inputSchema } : { zodSchemaString }
  const given = withoutNulls({ ...kept, ...(!newSchema && oldSchema), ...input })
  for (const key of ['annotations', 'annotationJustifications'] as const) {
    // An absent object is read as an empty one, so that the refusal names each missing key.
    const value = given[key] ?? {}
    given[key] = isJsonObject(value) ? withoutNulls({ ...previous[key], ...value }) : value
  }
  return given
}

function checkHandler(source: string, expectedSha256: string | undefined): Fault[] {
  const parsed = parseHandler(source)
  const faults = 'fault' in parsed ? [parsed.fault] : []
  if (expectedSha256 === undefined) return faults
  const sha256 = createHash('sha256').update(source).digest('hex')
  if (expectedSha256.toLowerCase() !== sha256) {
    faults.push({
      field: 'handlerSha256',
      message: `The handler as received hashes to ${sha256}. Send it again, unaltered.`,
    })
  }
  return faults
}
