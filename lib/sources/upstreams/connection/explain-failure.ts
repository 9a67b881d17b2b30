import { ProtocolError, SdkError, SdkErrorCode, SdkHttpError, SseError } from '@modelcontextprotocol/client'
import { formatBytes, LIMITS } from '@/lib/definition/limits'
import { AddressRefused } from '@/lib/network/address-guard'
import { AppError } from '@/lib/runtime/app-error'
import { isUpstreamError, UpstreamError } from '../upstream-error'

const BEFORE_SENDING =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|SSL|SIGNATURE/

export function tooLarge(): UpstreamError {
  return new UpstreamError(`sent a message past the limit of ${formatBytes(LIMITS.upstreamResultBytes)}`, 'limit')
}

export function connectionLost(): UpstreamError {
  return new UpstreamError('closed the connection before it answered', 'unknown')
}

export function badStatus(status: number): UpstreamError {
  const advice =
    status === 401 || status === 403
      ? '. Check its headers, or sign in to it with OAuth'
      : status < 400
        ? '. Redirects to another origin are not followed, so give the final address'
        : ''
  return Object.assign(new UpstreamError(`answered with HTTP ${status}${advice}`, status < 500 ? 'error' : 'unknown'), {
    httpStatus: status,
  })
}

/** Whatever the SDK or the network threw, in words that are safe to show and to store. */
export function explainFailure(error: unknown): UpstreamError {
  if (isUpstreamError(error)) return error
  if (error instanceof AddressRefused) return new UpstreamError(`is out of bounds: ${error.message.slice(0, -1)}`)
  if (error instanceof AppError) return error.code === 'too_large' ? tooLarge() : unreachable(error)
  if (error instanceof SdkHttpError) return badStatus(error.status)
  if (error instanceof SseError && error.code && error.code !== 200) return badStatus(error.code)
  if (error instanceof ProtocolError) return new UpstreamError(`answered with the JSON-RPC error ${error.code}`)
  if (error instanceof SdkError) {
    if (error.cause) return explainFailure(error.cause)
    if (error.code === SdkErrorCode.ConnectionClosed) return connectionLost()
    if (error.code === SdkErrorCode.UnsupportedResultType)
      return new UpstreamError('asked for input from the client, which is not passed on')
    if (error.code === SdkErrorCode.RequestTimeout) {
      const { timeout = 0 } = (error.data ?? {}) as { timeout?: number }
      return new UpstreamError(`was silent past the limit of ${Math.round(timeout / 1000)} s`, 'unknown')
    }
  }
  return new UpstreamError('sent an answer that is not valid MCP', 'unknown')
}

function unreachable({ cause }: AppError): UpstreamError {
  // The guard gives no cause for a name that does not resolve.
  const { code = 'ENOTFOUND' } = (cause ?? {}) as NodeJS.ErrnoException
  return BEFORE_SENDING.test(code)
    ? new UpstreamError(`could not be reached (${code})`)
    : new UpstreamError(`broke off the connection (${code})`, 'unknown')
}
