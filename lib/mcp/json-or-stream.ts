import { EventStream } from './event-stream'
import type { Notify } from './progress-sender'

/** Past this, a caller that reads slowly misses some progress. */
const UNREAD_PROGRESS_BYTES = 64 * 1024

const text = (message: object) => JSON.stringify({ jsonrpc: '2.0', ...message })

/** Sends the reply as JSON, unless a notification comes before it and needs a stream. Null stands for no reply. */
export function jsonOrStream(answer: (notify: Notify) => Promise<object | null>): Promise<Response> {
  return new Promise((resolve, reject) => {
    let stream: EventStream | undefined
    let done = false
    const open = () => {
      stream ??= new EventStream()
      resolve(stream.response)
      return stream
    }
    const send = (message: object) => open().write(`event: message\ndata: ${text(message)}\n\n`)

    answer(async (notification) => {
      if (!done && open().unreadBytes < UNREAD_PROGRESS_BYTES) send(notification)
    })
      .then((reply) => {
        if (reply === null) open()
        else if (stream) send(reply)
        else resolve(new Response(text(reply), { headers: { 'content-type': 'application/json' } }))
      })
      .catch(reject)
      .finally(() => {
        done = true
        stream?.end()
      })
  })
}
