import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import {
  CallToolRequestSchema,
  type CallToolResult,
  ListToolsRequestSchema,
  type RequestId,
} from '@modelcontextprotocol/sdk/types.js'
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv'
import type { Pass } from '@/lib/calls/admit'
import type { CallResult } from '@/lib/calls/call'
import { throwRpcError } from './rpc-error'
import { CAPABILITIES, SERVER_INFO } from './server-identity'
import { answerCall, answerList } from './tool-methods'

// It checks only elicitation replies, which we never ask for, but each server would build one of its own.
const jsonSchemaValidator = new AjvJsonSchemaValidator()

type Options = {
  /** The pass of the HTTP request that carried this message. */
  passOf(extra: { authInfo?: { extra?: Record<string, unknown> } }): Pass
  track(id: RequestId, call: Promise<CallResult>): Promise<CallResult>
}

/** The SDK's server for protocol versions up to 2025-11-25. */
export function legacyServer({ passOf, track }: Options): Server {
  const server = new Server(SERVER_INFO, { capabilities: CAPABILITIES, jsonSchemaValidator })
  server.setRequestHandler(ListToolsRequestSchema, ({ params }, extra) =>
    answerList(passOf(extra), 'legacy', params).catch(throwRpcError),
  )
  // The SDK checks a call's params twice. Failing the schema given here would be reported as an internal error.
  server.setRequestHandler(CallToolRequestSchema.pick({ method: true }).loose(), async (request, extra) => {
    const { params } = request as typeof CallToolRequestSchema._output
    const call = answerCall(passOf(extra), params, {
      era: 'legacy',
      signal: extra.signal,
      notify: extra.sendNotification,
    })
    return (await track(extra.requestId, call).catch(throwRpcError)) as CallToolResult
  })
  return server
}
