import { isJsonObject, type JsonObject } from '@/lib/definition/definition'
import { formatBytes, LIMITS } from '@/lib/definition/limits'
import { AppError } from '@/lib/runtime/app-error'
import { checkToolCount, parseJsonValues } from './parse-json-values'

/** A list is `complete` when it stands for the whole of a server's tools. A submission maps names to justifications. */
export type CatalogFile = { tools: unknown[]; complete: boolean } | { submission: JsonObject }

const SHAPES = 'Give a tools/list result, an array of tools, a manifest with a `tools` array, JSON Lines, or one tool.'
const SUMMARY_KEYS = new Set(['name', 'title', 'description', 'annotations'])

/** Finds the tools in a file of any known shape, or refuses it whole. */
export async function readCatalogFile(bytes: Uint8Array): Promise<CatalogFile> {
  checkFileSize(bytes.length)
  const values = await parseJsonValues(decode(bytes))
  const [first] = values
  if (values.length === 0) throw notACatalog('it is empty')
  if (values.length === 1 && isSubmission(first)) return { submission: first.tools }
  const failed = values.some((value) => isMessage(value) && value.error)
  if (failed) throw notACatalog('it holds a JSON-RPC error in place of a list')

  // A saved session also holds the handshake, and perhaps several pages.
  const parts = values.flatMap((value) => (!isMessage(value) ? [value] : isList(value.result) ? [value.result] : []))
  const tools = parts.flatMap((part) => (isList(part) ? toolsOf(part) : Array.isArray(part) ? part : [part]))
  checkToolCount(tools.length)
  const emptyList = tools.length === 0 && parts.some(isList)
  if (!emptyList && !tools.some(looksLikeTool)) {
    throw notACatalog('nothing in it has a `name` with an `inputSchema` or a `handlerFunction`')
  }
  const last = parts.at(-1)
  const oneBareTool = parts.length === 1 && !isList(last) && !Array.isArray(last)
  const morePages = isList(last) && typeof last.nextCursor === 'string'
  return { tools, complete: !oneBareTool && !morePages }
}

export function checkFileSize(bytes: number): void {
  if (bytes <= LIMITS.importBytes) return
  throw new AppError('too_large', `The file is larger than the limit of ${formatBytes(LIMITS.importBytes)}.`)
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new AppError('invalid', 'The file is not UTF-8 text. Save it with the UTF-8 encoding, and try again.')
  }
}

function isMessage(value: unknown): value is JsonObject {
  return isJsonObject(value) && !('name' in value || 'tools' in value) && ('jsonrpc' in value || 'result' in value)
}

function isList(value: unknown): value is JsonObject & { tools: unknown[] } {
  return isJsonObject(value) && Array.isArray(value.tools)
}

function isSubmission(value: unknown): value is { tools: JsonObject } {
  if (!isJsonObject(value) || !isJsonObject(value.tools)) return false
  return Object.values(value.tools).some((tool) => isJsonObject(tool) && 'justifications' in tool)
}

function looksLikeTool(value: unknown): boolean {
  return isJsonObject(value) && 'name' in value && ('inputSchema' in value || 'handlerFunction' in value)
}

/** A package's manifest may only name and describe its tools. Their arguments are then unknown, and so open. */
function toolsOf({ name, tools }: JsonObject & { tools: unknown[] }): unknown[] {
  const isSummary = (tool: unknown): tool is JsonObject =>
    isJsonObject(tool) && Object.keys(tool).every((key) => SUMMARY_KEYS.has(key))
  if (typeof name !== 'string' || !tools.every(isSummary)) return tools
  return tools.map((tool) => ({ ...tool, inputSchema: { type: 'object' } }))
}

function notACatalog(cause: string): AppError {
  return new AppError('invalid', `The file is not a catalog of tools: ${cause}. ${SHAPES}`)
}
