import { z } from 'zod'
import { type Actor, ALL_TENANTS, can, personOf } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { change } from '@/lib/audit/change'
import { type Db, db } from '@/lib/db/db'
import { AddressRefused, checkAddress } from '@/lib/network/address-guard'
import { AppError } from '@/lib/runtime/app-error'
import { parseInput, plainText } from '@/lib/runtime/parse-input'
import type { Changes } from '@/lib/sources/changes/changes'
import { sourceName } from '../source-name'
import { dialledUrl } from './connection/upstream-fetch'
import { type Endpoint, headersInput, TRANSPORTS, urlInput } from './endpoint'
import { adoptLink } from './links'
import { beginGrant } from './sign-in/begin-grant'
import { DUE_AFTER_MS } from './tend-upstreams'
import { addressOf, endpointOf, type Settings, settingsColumns, type Upstream } from './upstream'

const NO_COMMANDS = 'A command is never accepted here. Put it in the --servers file, and give its name as `server`.'

export const attachInput = z
  .strictObject({
    name: sourceName,
    url: urlInput.optional(),
    server: plainText(256).optional().describe('A name in the servers file.'),
    prefix: z
      .string()
      .regex(/^[\w-]{0,48}$/, 'Use up to 48 letters, digits, `_` and `-`.')
      .optional()
      .describe('Goes before each tool’s name. The default is the source’s name and two underscores.'),
    headers: headersInput.optional(),
    transport: z.enum(TRANSPORTS).optional(),
    oauth: z
      .strictObject({
        clientId: plainText(2048).min(1).optional(),
        clientSecret: plainText(2048).min(1).optional(),
        scope: plainText(2048).min(1).optional(),
      })
      .optional()
      .describe('Sign in with OAuth. Without a `clientId`, Countersign registers itself.'),
    command: z.never(NO_COMMANDS).optional(),
  })
  .refine(({ url, server }) => (url === undefined) !== (server === undefined), 'Give either `url` or `server`.')
  .refine(
    ({ server, headers, transport }) => server === undefined || !(headers || transport),
    'A named server takes its headers and transport from the servers file.',
  )

/** With OAuth there are no tools yet: they come once a person has been to `authorizationUrl`. */
export type Attached = Changes & { authorizationUrl?: string }

/** Nothing is stored unless the upstream answers. `origin` is where the person's browser is. */
export async function attachUpstream(
  actor: Actor,
  tenant: string,
  input: unknown,
  origin?: string | null,
): Promise<Attached> {
  authorize(actor, 'administer', tenant)
  const { name, url, server, prefix, headers = {}, transport = 'auto', oauth } = parseInput(attachInput, input)
  if (server !== undefined) requireInstanceAdmin(actor, 'attach a server from the servers file')
  await checkNameIsFree(db(), tenant, name)
  const target = url === undefined ? { server: server as string } : { url, headers, transport }
  const settings: Settings = {
    target,
    prefix: prefix ?? `${name.replaceAll('.', '_')}__`,
    private: await isPrivate(endpointOf({ target })),
    oauth,
  }
  if (settings.private)
    requireInstanceAdmin(actor, 'attach a private address that is not named in COUNTERSIGN_PRIVATE_HOSTS')

  const columns = settingsColumns({ tenant, name, ...settings })
  const upstream: Upstream = { tenant, name, ...settings, revision: columns.revision }
  const store = (pendingGrant?: string) =>
    change(actor, tenant, async ({ db, record, now }) => {
      await checkNameIsFree(db, tenant, name)
      await db.source.create({ data: { tenant, name, kind: 'upstream', ownerId: personOf(actor)?.id } })
      const dueAt = new Date(now.getTime() + DUE_AFTER_MS)
      await db.upstream.create({ data: { tenant, name, ...columns, pendingGrant, dueAt } })
      const { prefix } = settings
      record({
        type: 'upstream.attached',
        source: name,
        address: addressOf(settings),
        prefix,
        private: settings.private,
      })
    })

  if (oauth) {
    const { authorizationUrl, pendingGrant } = await beginGrant(actor, upstream, origin)
    await store(pendingGrant)
    return { added: 0, changed: 0, unchanged: 0, removed: 0, refused: [], authorizationUrl }
  }
  return adoptLink(actor, upstream, store)
}

export function requireInstanceAdmin(actor: Actor, to: string): void {
  if (!can(actor, 'administer', ALL_TENANTS)) throw new AppError('forbidden', `Only an admin of all tenants can ${to}.`)
}

async function checkNameIsFree(client: Db, tenant: string, name: string): Promise<void> {
  if ((await client.source.count({ where: { tenant, name } })) > 0)
    throw new AppError('name_taken', `This tenant already has a source named ${name}. Choose another name.`)
}

/** An upstream that is public now stays behind the guard for good, wherever its name or its sign-in later points. */
async function isPrivate(endpoint: Endpoint): Promise<boolean> {
  try {
    if ('url' in endpoint) await checkAddress(dialledUrl(endpoint))
    return false
  } catch (error) {
    if (error instanceof AddressRefused) return true
    throw error
  }
}
