import { type Actor, ALL_TENANTS } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { namedServers } from './servers-file/named-servers'

export type ServerChoice = { name: string; stdio: boolean; unusable: string | null }

/** The names in the servers file. Its commands and addresses are never shown. */
export async function findNamedServers(actor: Actor): Promise<ServerChoice[]> {
  authorize(actor, 'administer', ALL_TENANTS)
  return [...namedServers()].map(([name, entry]) => ({
    name,
    stdio: 'command' in entry,
    unusable: 'unusable' in entry ? entry.unusable : null,
  }))
}
