import { lookup } from 'node:dns/promises'
import { isIP } from 'node:net'
import ipaddr from 'ipaddr.js'
import { AppError } from '@/lib/runtime/app-error'
import { isNamedByOperator, withoutBrackets } from './private-hosts'

export type Resolve = (hostname: string) => Promise<string[]>

export type GuardOptions = { allowPrivate?: boolean; resolve?: Resolve }

const NAME = 'AddressRefused'

export class AddressRefused extends AppError {
  override name = NAME

  constructor(message: string) {
    super('invalid', message)
  }

  static override [Symbol.hasInstance](value: unknown): value is AddressRefused {
    return value instanceof AppError && value.name === NAME
  }
}

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3')
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96')

/** Only ordinary global unicast is public, so a range that nobody thought of is refused. */
export function isPublicAddress(address: string): boolean {
  const parsed = ipaddr.process(address)
  if (parsed.kind() === 'ipv4') return parsed.range() === 'unicast'
  if (parsed.match(NAT64)) return isPublicAddress(parsed.toByteArray().slice(12).join('.'))
  return parsed.match(GLOBAL_IPV6) && parsed.range() === 'unicast'
}

const resolveByDns: Resolve = async (hostname) => (await lookup(hostname, { all: true })).map(({ address }) => address)

export function checkScheme(url: URL): void {
  if (url.protocol !== 'http:' && url.protocol !== 'https:')
    throw new AddressRefused('Only http and https addresses can be reached.')
  if (url.username || url.password) throw new AddressRefused('Take the user name and password out of the address.')
}

/** The addresses to which a connection may be made. Connect to these, and never look the name up again. */
export async function judgeHost(
  { hostname: host, port: givenPort, protocol }: Pick<URL, 'hostname' | 'port' | 'protocol'>,
  { allowPrivate = false, resolve = resolveByDns }: GuardOptions = {},
): Promise<string[]> {
  const hostname = withoutBrackets(host)
  const port = Number(givenPort || (protocol === 'https:' ? 443 : 80))
  const addresses = isIP(hostname) ? [hostname] : await resolve(hostname).catch(() => [])
  if (addresses.length === 0) throw new AppError('upstream_failed', `The name ${hostname} could not be resolved.`)
  const permitted = addresses.filter(
    (address) => allowPrivate || isPublicAddress(address) || isNamedByOperator({ hostname, port, address }),
  )
  if (permitted.length > 0) return permitted
  throw new AddressRefused(
    `${hostname} is a private, loopback or link-local address. The operator can allow it in COUNTERSIGN_PRIVATE_HOSTS.`,
  )
}

/** Judges an address without connecting, for a form. Each connection is judged again. */
export async function checkAddress(address: string | URL, options?: GuardOptions): Promise<void> {
  const url = new URL(address)
  checkScheme(url)
  await judgeHost(url, options)
}
