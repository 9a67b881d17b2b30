import type { Actor } from '@/lib/access/actor'
import { shared } from '@/lib/runtime/shared'
import type { Changes } from '@/lib/sources/changes/changes'
import type { Closing } from './line'
import { Link } from './link'
import { loadUpstreamUnchecked, type Upstream, type UpstreamKey } from './upstream'
import { UpstreamError } from './upstream-error'

const state = shared('upstream-links', () => ({ links: new Map<string, Link>(), open: false }))

export const linkKey = (tenant: string, name: string): string => `${tenant}/${name}`

export function knownLink(tenant: string, name: string): Link | undefined {
  return state.links.get(linkKey(tenant, name))
}

export function allLinks(): Link[] {
  return [...state.links.values()]
}

/** The link for the upstream's settings as they are stored now. */
export async function currentLink(key: UpstreamKey): Promise<Link> {
  const upstream = await loadUpstreamUnchecked(key)
  const known = knownLink(key.tenant, key.name)
  return known?.upstream.revision === upstream.revision ? known : keepLink(new Link(upstream))
}

/** Tries new settings. Only once they give a whole list are they stored, and then synced. */
export async function adoptLink(actor: Actor, upstream: Upstream, store: () => Promise<void>): Promise<Changes> {
  const link = new Link(upstream)
  try {
    return await link.attach(actor, async () => {
      await store()
      keepLink(link)
    })
  } finally {
    if (knownLink(upstream.tenant, upstream.name) !== link) await link.close()
  }
}

function keepLink(link: Link): Link {
  if (!state.open) throw new UpstreamError('cannot be reached while Countersign is shutting down')
  const { tenant, name } = link.upstream
  void dropLink(tenant, name, { finishCalls: true })
  state.links.set(linkKey(tenant, name), link)
  return link
}

export async function dropLink(tenant: string, name: string, closing?: Closing): Promise<void> {
  const link = knownLink(tenant, name)
  state.links.delete(linkKey(tenant, name))
  await link?.close(closing)
}

export function openLinks(): void {
  state.open = true
}

export async function closeLinks(): Promise<void> {
  state.open = false
  await Promise.all(allLinks().map(({ upstream }) => dropLink(upstream.tenant, upstream.name)))
}
