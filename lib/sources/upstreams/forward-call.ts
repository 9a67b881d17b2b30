import { type CallToolResult, ProtocolError } from '@modelcontextprotocol/client'
import { type Call, type CallResult, errorResult, type Run, type RunOutcome } from '@/lib/calls/call'
import { LIMITS } from '@/lib/definition/limits'
import { AppError } from '@/lib/runtime/app-error'
import type { Connection } from './connection/connection'
import type { Link } from './link'
import { currentLink, knownLink } from './links'
import { isUpstreamError, UpstreamError } from './upstream-error'

const NOT_SENT = 'The call was not sent.'
const MAY_HAVE_RUN = 'The call was sent and may have had its effect, so it was not tried again.'

/** Sends an approved call to its upstream, once. */
export async function forwardCall(call: Call): Promise<Run> {
  const { tenant, definition, signal } = call
  const name = call.source as string
  let link = knownLink(tenant, name)
  let connection: Connection
  try {
    if (!link?.ready() || link.address !== definition.upstream) link = await currentLink({ tenant, name })
    if (link.address !== definition.upstream) throw new UpstreamError('is not the one for which this tool was approved')
    connection = link.ready() ?? (await waitFor(link, signal))
    connection.checkRoom()
  } catch (error) {
    if (signal.aborted) return failed('cancelled', `Cancelled. ${NOT_SENT}`)
    if (!(error instanceof AppError)) throw error
    return failed('error', `${name}: ${error.message} ${NOT_SENT}`)
  }

  // After any sync, which may have taken this very tool out of service.
  await call.clearRequest()
  if (signal.aborted) return failed('cancelled', `Cancelled. ${NOT_SENT}`)
  try {
    const result = passOn(await connection.callTool(call))
    return { outcome: result.isError ? 'error' : 'ok', result, effects: [] }
  } catch (error) {
    if (signal.aborted) return failed('cancelled', `Cancelled. ${MAY_HAVE_RUN}`)
    if (error instanceof ProtocolError)
      return failed('error', `${name} answered with the error ${error.code}: ${link.line.redact(error.message)}`)
    if (!isUpstreamError(error)) throw error
    return failed(error.outcome, `${name}: ${error.message}${error.outcome === 'error' ? '' : ` ${MAY_HAVE_RUN}`}`)
  }
}

function failed(outcome: RunOutcome, text: string): Run {
  return { outcome, result: errorResult(text), effects: [] }
}

/** The sync goes on for the others when this caller gives up. */
function waitFor(link: Link, signal: AbortSignal): Promise<Connection> {
  signal.throwIfAborted()
  return new Promise((resolve, reject) => {
    const late = () => reject(new UpstreamError(`was not ready within ${LIMITS.upstreamIdleMs / 1000} s`))
    const timer = setTimeout(late, LIMITS.upstreamIdleMs)
    signal.addEventListener('abort', reject)
    link
      .whenReady()
      .then(resolve, reject)
      .finally(() => {
        clearTimeout(timer)
        signal.removeEventListener('abort', reject)
      })
  })
}

/** The protocol's own `_meta` keys are about the hop to the upstream, and would mislead on the next. */
function passOn({ content, structuredContent, isError, _meta }: CallToolResult): CallResult {
  const result: CallResult = { content }
  if (structuredContent !== undefined) result.structuredContent = structuredContent
  if (isError !== undefined) result.isError = isError
  const meta = _meta && Object.entries(_meta).filter(([key]) => !key.startsWith('io.modelcontextprotocol/'))
  if (meta?.length) result._meta = Object.fromEntries(meta)
  return result
}
