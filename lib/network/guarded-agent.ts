import { isIP, type LookupFunction } from 'node:net'
import { Agent, buildConnector } from 'undici'
import { shared } from '@/lib/runtime/shared'
import { type GuardOptions, judgeHost } from './address-guard'

type Agents = Partial<Record<'open' | 'guarded', Agent>>

const byDns = shared('guarded-agents', (): Agents => ({}))
const byResolver = new WeakMap<object, Agents>()

/** Connections are pooled apart for each setting, so one opened to a private address is never lent to another caller. */
export function guardedAgent(options: GuardOptions): Agent {
  const agents = options.resolve ? (byResolver.get(options.resolve) ?? {}) : byDns
  if (options.resolve) byResolver.set(options.resolve, agents)
  const kind = options.allowPrivate ? 'open' : 'guarded'
  // An event stream may be quiet for long; callers set their own deadlines.
  agents[kind] ??= new Agent({ connect: connector(options), bodyTimeout: 0, headersTimeout: 0 })
  return agents[kind]
}

function connector({ allowPrivate, resolve }: GuardOptions): buildConnector.connector {
  return (target, done) => {
    judgeHost(target, { allowPrivate, resolve })
      .then((addresses) => buildConnector({ lookup: pinnedTo(addresses), autoSelectFamily: true })(target, done))
      .catch((error) => done(error, null))
  }
}

function pinnedTo(addresses: string[]): LookupFunction {
  const found = addresses.map((address) => ({ address, family: isIP(address) }))
  return (_hostname, _options, done) => process.nextTick(done, null, found)
}
