import { AsyncLocalStorage } from 'node:async_hooks'
import { type JSONRPCMessage, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { shared } from '@/lib/runtime/shared'
import { connectionLost } from './explain-failure'

/** The request under way over HTTP. Aborting it with a reason fails that request alone, and closes its stream. */
export const exchanges = shared('upstream-exchanges', () => new AsyncLocalStorage<AbortController>())

type SendOptions = Parameters<StreamableHTTPClientTransport['send']>[1]

/** The SDK lets a request whose stream has ended wait out its time limit, and leaves a cancelled one's stream open. */
export class ExchangeTransport extends StreamableHTTPClientTransport {
  override send(message: JSONRPCMessage, options?: SendOptions): Promise<void> {
    const exchange = 'method' in message && message.method.startsWith('tools/') ? exchanges.getStore() : undefined
    if (!exchange) return super.send(message, options)
    // An answer that came last in the stream settles first.
    const onRequestStreamEnd = () => setImmediate(() => exchange.abort(connectionLost()))
    return super.send(message, { ...options, requestSignal: exchange.signal, onRequestStreamEnd })
  }
}
