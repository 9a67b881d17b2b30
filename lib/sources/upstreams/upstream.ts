import { randomUUID } from 'node:crypto'
import { type Db, db } from '@/lib/db/db'
import { notFound } from '@/lib/runtime/app-error'
import { seal, unseal } from '@/lib/runtime/keys'
import type { Endpoint, HttpEndpoint } from './endpoint'
import { publicAddress } from './public-address'
import { namedServer } from './servers-file/named-servers'
import { UpstreamError } from './upstream-error'

export type OAuthSettings = { clientId?: string; clientSecret?: string; scope?: string }

export type Settings = {
  target: HttpEndpoint | { server: string }
  prefix: string
  /** An instance admin attached it at a private address. */
  private: boolean
  oauth?: OAuthSettings
}

export type UpstreamKey = { tenant: string; name: string }
export type Upstream = UpstreamKey & Settings & { revision: string }

/** What may be shown of the settings. */
export type Outline = Pick<Settings, 'prefix' | 'private'> & {
  address: string
  fromFile: boolean
  headers: string[]
  oauth: boolean
}

type SealedColumn = 'settings' | 'grant' | 'pendingGrant'

export function sealFor({ tenant, name }: UpstreamKey, column: SealedColumn, value: object): string {
  return seal('upstream', `${tenant}/${name}/${column}`, JSON.stringify(value))
}

export function unsealFor<T>({ tenant, name }: UpstreamKey, column: SealedColumn, sealed: string): T {
  try {
    return JSON.parse(unseal('upstream', `${tenant}/${name}/${column}`, sealed))
  } catch {
    throw new UpstreamError('has settings that this instance secret cannot open. Remove it, and attach it again')
  }
}

export const rowOf = ({ tenant, name }: UpstreamKey) => ({ tenant_name: { tenant, name } })

export async function loadUpstreamUnchecked(key: UpstreamKey, client: Db = db()): Promise<Upstream> {
  const row = await client.upstream.findUnique({ where: rowOf(key) })
  if (!row) throw notFound('upstream')
  const { tenant, name, revision } = row
  return { ...unsealFor<Settings>(key, 'settings', row.settings), tenant, name, revision }
}

/** The columns that hold these settings, as a new revision. */
export function settingsColumns({
  tenant,
  name,
  revision: _,
  ...settings
}: Omit<Upstream, 'revision'> & { revision?: string }) {
  const { target, prefix, oauth } = settings
  const outline: Outline = {
    address: addressOf(settings),
    fromFile: 'server' in target,
    headers: 'server' in target ? [] : Object.keys(target.headers),
    oauth: oauth !== undefined,
    prefix,
    private: settings.private,
  }
  return {
    revision: randomUUID(),
    settings: sealFor({ tenant, name }, 'settings', settings),
    outline: JSON.stringify(outline),
  }
}

/** What each of its tools' definitions names as `upstream`, and so what a sign-off covers. */
export function addressOf({ target }: Pick<Settings, 'target'>): string {
  return 'server' in target ? target.server : publicAddress(target.url)
}

export function endpointOf({ target }: Pick<Settings, 'target'>): Endpoint {
  return 'server' in target ? namedServer(target.server) : target
}
