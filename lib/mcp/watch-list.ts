import { admit, type Pass } from '@/lib/calls/admit'
import { readGateVersion } from '@/lib/calls/read-gate-version'
import { AppError } from '@/lib/runtime/app-error'
import { log } from '@/lib/runtime/log'
import { shared } from '@/lib/runtime/shared'
import { loadToolList } from './tool-list'

const STREAMS_PER_TOKEN = 1024

export type Listener = { changed(): unknown; end(): unknown }

/** The list as a stream last knew it. */
type Sight = { gateVersion: number; digest: string }

/** The open streams of one secret. */
type Watch = {
  secret: string
  tenant: string
  expiresAt: Date | null
  streams: Map<Listener, Sight>
  due: boolean
  busy: boolean
}

const state = shared('mcp-watches', () => ({
  bySecret: new Map<string, Watch>(),
  accepting: true,
}))

/** Tells a stream when its token's list changes, and ends it when the token does. Resolves to a function that stops this. */
export function watchList(pass: Pass, listener: Listener): Promise<() => void> {
  return addStream(pass, listener).catch((error) => {
    listener.end()
    throw error
  })
}

async function addStream(pass: Pass, listener: Listener): Promise<() => void> {
  const sight = await sightOf(pass)
  if (!state.accepting) throw new AppError('unavailable', 'The server is shutting down. Connect again.')
  const [{ secret }, { tenant, expiresAt }] = [pass, pass.actor]
  const watch = state.bySecret.get(secret) ?? { secret, tenant, expiresAt, streams: new Map(), due: false, busy: false }
  if (watch.streams.size >= STREAMS_PER_TOKEN) {
    throw new AppError('rate_limited', `This token is at its limit of ${STREAMS_PER_TOKEN} open streams. Close some.`)
  }
  watch.streams.set(listener, sight)
  state.bySecret.set(secret, watch)
  return () => removeStream(watch, listener)
}

/** Looks for changes to the lists that are watched. It costs one query, unless a gate has moved or a token expired. */
export async function checkWatches(): Promise<void> {
  await Promise.all([...state.bySecret.values()].map(check))
}

export function acceptStreams(accepting: boolean): void {
  state.accepting = accepting
  if (!accepting) for (const watch of state.bySecret.values()) endStreams(watch)
}

/** One check at a time for each secret, so that a burst of changes costs two. */
async function check(watch: Watch): Promise<void> {
  watch.due = true
  if (watch.busy) return
  watch.busy = true
  try {
    while (watch.due) {
      watch.due = false
      if (await mayHaveChanged(watch)) await tellStreams(watch)
    }
  } catch (err) {
    if (err instanceof AppError && err.status < 500) endStreams(watch)
    else log.error({ err }, 'A tool list could not be checked for changes, and will be checked again')
  } finally {
    watch.busy = false
  }
}

async function mayHaveChanged({ tenant, expiresAt, streams }: Watch): Promise<boolean> {
  if (expiresAt !== null && expiresAt <= new Date()) return true
  const now = await readGateVersion(tenant)
  return [...streams.values()].some(({ gateVersion }) => gateVersion !== now?.gateVersion)
}

async function tellStreams({ secret, tenant, streams }: Watch): Promise<void> {
  const now = await sightOf(await admit(secret, tenant))
  for (const [listener, known] of streams) {
    if (known.gateVersion > now.gateVersion) continue
    streams.set(listener, now)
    if (known.digest !== now.digest) listener.changed()
  }
}

async function sightOf(pass: Pass): Promise<Sight> {
  return { gateVersion: pass.gate.gateVersion, digest: (await loadToolList(pass)).digest }
}

function removeStream({ secret, streams }: Watch, listener: Listener): void {
  if (streams.delete(listener) && streams.size === 0) state.bySecret.delete(secret)
}

function endStreams(watch: Watch): void {
  for (const listener of watch.streams.keys()) {
    removeStream(watch, listener)
    listener.end()
  }
}
