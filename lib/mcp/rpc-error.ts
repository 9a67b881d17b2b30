import { INTERNAL_ERROR, INVALID_PARAMS, ProtocolError } from '@modelcontextprotocol/server'
import { publicError } from '@/lib/api/problem'
import { AppError } from '@/lib/runtime/app-error'

/** JSON-RPC's code for a failure that the server defines. Ours are told apart by `data.code`. */
const SERVER_ERROR = -32000

export type RpcError = { code: number; message: string; data?: unknown }

/** What the caller may be told of a failure. */
export function rpcError(error: unknown): RpcError {
  if (error instanceof ProtocolError) return { code: error.code, message: error.message }
  const { code, message } = publicError(error)
  return { code: code === 'internal' ? INTERNAL_ERROR : SERVER_ERROR, message, data: { code } }
}

/** For an SDK's handler, whose failures reach the caller as they are. */
export function throwRpcError(error: unknown): never {
  const { code, message, data } = rpcError(error)
  throw new ProtocolError(code, message, data)
}

export function invalidParams(message: string): ProtocolError {
  return new ProtocolError(INVALID_PARAMS, message)
}

/** A refusal of the HTTP request as a whole. */
export function refuse(error: unknown, headers?: Record<string, string>): Response {
  const status = error instanceof AppError ? error.status : error instanceof ProtocolError ? 400 : 500
  return Response.json({ jsonrpc: '2.0', id: null, error: rpcError(error) }, { status, headers })
}
