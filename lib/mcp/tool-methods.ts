import type { ProgressToken } from '@modelcontextprotocol/server'
import type { Pass } from '@/lib/calls/admit'
import type { CallResult } from '@/lib/calls/call'
import { callTool } from '@/lib/calls/call-tool'
import { isJsonObject, type JsonObject } from '@/lib/definition/definition'
import { AppError } from '@/lib/runtime/app-error'
import { catalogTool } from './catalog-tools/catalog-tools'
import { runCatalogTool } from './catalog-tools/run-catalog-tool'
import { type Notify, progressSender } from './progress-sender'
import { invalidParams } from './rpc-error'
import type { Era } from './server-identity'
import { loadToolList } from './tool-list'

export type CallParams = { name: string; arguments?: JsonObject; _meta?: { progressToken?: ProgressToken } }

export type Exchange = { era: Era; signal: AbortSignal; notify?: Notify }

/** The result of `tools/list`, in either era and on any transport. */
export async function answerList(pass: Pass, era: Era, params?: { cursor?: string }) {
  if (params?.cursor !== undefined) throw invalidParams('The list comes in one page, so no cursor is valid.')
  return { tools: (await loadToolList(pass)).tools(era) }
}

/** The result of `tools/call`, in either era and on any transport. */
export async function answerCall(pass: Pass, params: CallParams, exchange: Exchange): Promise<CallResult> {
  const { name, arguments: args = {}, _meta } = params
  const own = catalogTool(name)
  const { era, signal, notify } = exchange
  const onProgress = progressSender(_meta?.progressToken, notify)
  try {
    const result = await (own
      ? runCatalogTool(own, pass, args, signal)
      : callTool(pass, { name, args, signal, onProgress }))
    return era === 'legacy' ? withObjectContent(result) : result
  } catch (error) {
    throw error instanceof AppError && error.code === 'not_found' ? invalidParams(error.message) : error
  }
}

/** A legacy client rejects structured content that is not an object. */
function withObjectContent(result: CallResult): CallResult {
  const { structuredContent } = result
  if (structuredContent === undefined || isJsonObject(structuredContent)) return result
  return { ...result, structuredContent: { result: structuredContent } }
}
