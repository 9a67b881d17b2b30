import { AppError } from '@/lib/runtime/app-error'
import { log } from '@/lib/runtime/log'
import { shared } from '@/lib/runtime/shared'
import type { Endpoint } from '../endpoint'
import { type NamedServer, readServersFile } from './read-servers-file'

const holder = shared('named-servers', () => ({ servers: new Map<string, NamedServer>() }))

export function loadNamedServers(file: string | undefined): void {
  holder.servers = file ? readServersFile(file, process.env) : new Map()
  for (const [server, entry] of holder.servers) {
    if ('unusable' in entry) log.warn({ server }, `A server in the servers file cannot be used. ${entry.unusable}`)
  }
}

export function namedServers(): ReadonlyMap<string, NamedServer> {
  return holder.servers
}

export function namedServer(name: string): Endpoint {
  const entry = holder.servers.get(name)
  if (!entry) throw new AppError('invalid', `The servers file (--servers) names no server “${name}”.`)
  if ('unusable' in entry) throw new AppError('invalid', `The server “${name}” cannot be used. ${entry.unusable}`)
  return entry
}
