import { z } from 'zod'
import type { DataMethod } from '@/lib/definition/capabilities'
import { isJsonObject, type JsonObject } from '@/lib/definition/definition'
import { DocumentError } from '@/lib/documents/document'
import type { Workspace } from '@/lib/documents/workspace'
import { CtxError } from './call-errors'

// Taken as it is, because a parsed copy would lose a field named `__proto__`.
const fields = z.custom<JsonObject>(isJsonObject, 'Give a plain object.')
const where = fields.nullish()
const limit = z.int().min(0).nullish()

// Strict, because `find('loans', { returned: false })` would otherwise answer with every loan.
const findOptions = z.strictObject({ where, limit }).nullish()
const countOptions = z.strictObject({ where }).nullish()

function read<T>(what: string, schema: z.ZodType<T>, value: unknown): T {
  const { data, error } = schema.safeParse(value)
  if (!error) return data
  const faults = error.issues.map(({ path, message }) => `${[what, ...path].join('.')}: ${message}`)
  throw new DocumentError(faults.join(' ').slice(0, 500))
}

type Serve = (documents: Workspace, collection: string, args: unknown[]) => Promise<string | number | boolean | null>

/** Each gives JSON, or a value whose text is JSON. */
const METHODS: Record<DataMethod, Serve> = {
  get: (documents, collection, [id]) => documents.get(collection, id),
  async find(documents, collection, [given]) {
    const options = read('options', findOptions, given)
    return `[${await documents.find(collection, options?.where ?? {}, options?.limit ?? undefined)}]`
  },
  count: (documents, collection, [given]) =>
    documents.count(collection, read('options', countOptions, given)?.where ?? {}),
  insert: (documents, collection, [document]) => documents.insert(collection, read('document', fields, document)),
  update: (documents, collection, [id, given]) => documents.update(collection, id, read('fields', fields, given)),
  remove: (documents, collection, [id]) => documents.remove(collection, id),
  drop: (documents, collection) => documents.drop(collection),
}

export async function serveData(
  documents: Workspace,
  method: DataMethod,
  collection: string,
  args: unknown[],
): Promise<string> {
  try {
    return String(await METHODS[method](documents, collection, args))
  } catch (error) {
    throw error instanceof DocumentError ? new CtxError(`ctx.data.${method}: ${error.message}`) : error
  }
}
