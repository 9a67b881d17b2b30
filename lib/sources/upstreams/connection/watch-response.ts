import { setTimeout as sleep } from 'node:timers/promises'
import { LIMITS } from '@/lib/definition/limits'
import type { UpstreamError } from '../upstream-error'
import { connectionLost, tooLarge } from './explain-failure'
import type { Pace } from './pace'

const NEWLINE = 10

/** Holds each message in a response to the size limit, and an event stream to the pace. `onEnd` hears how a stream ended. */
export function watchResponse(response: Response, pace: Pace, onEnd: (failure?: UpstreamError) => void): Response {
  if (!response.body) return response
  const isStream = response.ok && /^text\/event-stream/i.test(response.headers.get('content-type') ?? '')

  async function* chunks(body: AsyncIterable<Uint8Array>) {
    let failure: UpstreamError | undefined
    let [messageBytes, lineBytes] = [0, 0]
    try {
      for await (const chunk of body) {
        for (let start = 0; start < chunk.length; ) {
          const newline = isStream ? chunk.indexOf(NEWLINE, start) : -1
          const end = newline === -1 ? chunk.length : newline + 1
          lineBytes += end - start
          messageBytes += end - start
          if (messageBytes > LIMITS.upstreamResultBytes) failure = tooLarge()
          // A blank line ends an event.
          if (newline !== -1) [messageBytes, lineBytes] = [lineBytes <= 2 ? 0 : messageBytes, 0]
          start = end
        }
        if (failure) throw failure
        yield chunk
        const waitMs = isStream ? pace.received(chunk) : 0
        if (waitMs > 0) await sleep(waitMs)
      }
    } catch {
      throw failure ?? connectionLost()
    } finally {
      if (isStream) onEnd(failure)
    }
  }
  const body = chunks(response.body as unknown as AsyncIterable<Uint8Array>)
  return new Response(body as unknown as BodyInit, response)
}
