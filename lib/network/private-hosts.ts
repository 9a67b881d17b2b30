import ipaddr from 'ipaddr.js'
import { z } from 'zod'
import { readEnv } from '@/lib/runtime/read-env'
import { shared } from '@/lib/runtime/shared'

export type Destination = { hostname: string; port: number; address: string }

type Exception = (destination: Destination) => boolean

const holder = shared('private-hosts', (): { exceptions: Exception[] } => ({ exceptions: [] }))

export const withoutBrackets = (hostname: string): string => hostname.replace(/^\[(.*)]$/, '$1')

function parseException(entry: string): Exception | null {
  if (ipaddr.isValidCIDR(entry)) {
    const range = ipaddr.parseCIDR(entry)
    return ({ address }) => {
      const parsed = ipaddr.process(address)
      return parsed.kind() === range[0].kind() && parsed.match(range)
    }
  }
  const host = ipaddr.IPv6.isValid(entry) ? `[${entry}]` : entry
  if (/[/@?#*\\]/.test(host) || !URL.canParse(`http://${host}`)) return null
  const name = withoutBrackets(new URL(`http://${host}`).hostname)
  const onlyPort = host.match(/:(\d+)$/)?.[1]
  return ({ hostname, port, address }) =>
    (hostname === name || address === name) && (onlyPort === undefined || Number(onlyPort) === port)
}

const environment = z.object({
  COUNTERSIGN_PRIVATE_HOSTS: z
    .string()
    .default('')
    .transform((list, context) =>
      (list.match(/[^\s,]+/g) ?? []).flatMap((entry) => {
        const exception = parseException(entry)
        if (!exception) context.addIssue(`“${entry}” is not a host name, an address, host:port or a CIDR range.`)
        return exception ?? []
      }),
    ),
})

export function loadPrivateHosts(): void {
  holder.exceptions = readEnv(environment).COUNTERSIGN_PRIVATE_HOSTS
}

export function isNamedByOperator(destination: Destination): boolean {
  return holder.exceptions.some((matches) => matches(destination))
}
