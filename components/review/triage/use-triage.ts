'use client'

import { usePathname, useRouter } from 'next/navigation'
import { useEffect, useRef, useState } from 'react'
import { useOnReturn } from '@/components/shell/refresh-on-return'
import { DECISION_LABELS } from '@/components/tool/decision-labels'
import { ApiError, api, asApiError } from '@/components/ui/api'
import { countOf } from '@/components/ui/count-of'
import { toast } from '@/components/ui/toast'
import { withQuery } from '@/components/ui/with-query'
import type { Query } from '@/lib/api/route'
import type { Decision } from '@/lib/review/apply-decisions'
import type { decideTool } from '@/lib/review/decide-tool'
import type { Screen } from '../load-screen'
import type { Trail } from './load-trail'
import { draftNotes, setRefusal, untilAnswered, useRefusals } from './refusals'
import { useScreens } from './use-screens'

export type TriageStart = { first: Screen; trail: Trail | null; list: Query; renderedAt: number }
export type Triage = ReturnType<typeof useTriage>

const FETCHED_AHEAD = 2
/** A refusal this prompt brings its tool back. A later one would interrupt the reading of the next. */
const RETURN_WITHIN_MS = 2000
const CHANGED = 'It changed while you were reading it. Your note is kept. Read the change, then decide again.'

/** Steps through a list of tools without leaving the page. A decision moves on at once, and is sent meanwhile. */
export function useTriage({ first, trail, list, renderedAt }: TriageStart) {
  const router = useRouter()
  // After Back, the address can name a later tool than the one that the server rendered.
  const addressed = usePathname().split('/')[2] ?? ''
  const [id, setId] = useState(trail?.ids.includes(addressed) ? addressed : first.tool.id)
  const inView = useRef<string | null>(id)
  const decided = useRef(new Set<string>())
  const visited = useRef(new Set<string>())
  const [sending, setSending] = useState<string[]>([])
  const [withTwins, setWithTwins] = useState(false)
  const { screens, load, isFresh } = useScreens(first)
  const refusals = useRefusals()

  const loaded = screens.get(id)
  const screen = loaded instanceof ApiError ? undefined : loaded
  const ids = trail?.ids ?? [id]
  const at = ids.indexOf(id)
  const undecidedAhead = () => ids.slice(at + 1).filter((next) => !decided.current.has(next))
  const hrefOf = (tool: string) => withQuery(`/tools/${tool}`, list)
  const refused = refusals.find((refusal) => refusal.id === id)
  const reload = () => load(id, refused?.readHash ?? screen?.sinceRead?.since.hash ?? screen?.shown.hash)

  useOnReturn(renderedAt, reload)
  useEffect(() => {
    inView.current = id
    const outdated = !isFresh(id) || (refused && refused.readHash !== screen?.shown.hash)
    // A screen that was only fetched ahead has not been read, so a newer revision is shown whole.
    if (outdated) void (refused || visited.current.has(id) ? reload() : load(id))
    visited.current.add(id)
    for (const next of undecidedAhead().slice(0, FETCHED_AHEAD)) if (!screens.has(next) && !isFresh(next)) load(next)
    return () => {
      inView.current = null
    }
  }, [id])

  function show(next: string | undefined) {
    if (!next || !trail) return
    const { ids, offset, total } = trail
    const listGoesOn = (next === ids[0] && offset > 0) || (next === ids.at(-1) && offset + ids.length < total)
    // The server then sends the next stretch of the list.
    if (listGoesOn) return router.replace(hrefOf(next))
    inView.current = next
    setId(next)
    history.replaceState(null, '', hrefOf(next))
    window.scrollTo(0, 0)
  }

  async function decide(decision: Decision, note: string) {
    if (!screen || sending.includes(id)) return
    const { tool, shown } = screen
    const { verb, done } = DECISION_LABELS[decision]
    const twins = withTwins ? screen.twins : []
    const refuse = (target: string, name: string, reason: string) => {
      decided.current.delete(target)
      setRefusal(target, { name, verb, reason, href: hrefOf(target), readHash: shown.hash })
    }
    for (const each of [tool, ...twins]) decided.current.add(each.id)
    const next = tool.status === 'quarantined' ? undecidedAhead()[0] : undefined
    const sentAt = performance.now()
    const body = { hash: shown.hash, decision, note, twins: twins.map((twin) => twin.id) }
    const request = untilAnswered(
      api<Awaited<ReturnType<typeof decideTool>>>('POST', `/api/v1/tools/${id}/reviews`, body),
    )
    setRefusal(id, null)
    setSending((others) => [...others, id])
    show(next)

    const reply = await request.catch(asApiError)
    if (reply instanceof ApiError) {
      for (const twin of twins) decided.current.delete(twin.id)
      refuse(id, tool.name, reply.code === 'stale_hash' ? CHANGED : reply.message)
      if (inView.current === next && performance.now() - sentAt < RETURN_WITHIN_MS) show(id)
    } else {
      draftNotes.delete(id)
      for (const twin of reply.twins?.refused ?? []) {
        refuse(twin.id, `${tool.name} in ${twins.find(({ id }) => id === twin.id)?.tenant}`, twin.reason)
      }
      const alike = reply.twins?.done.length ?? 0
      const waits = decision === 'approve' && reply.status !== 'approved'
      toast(
        `${done} ${tool.name}${alike > 0 ? ` in ${countOf(alike + 1, 'tenant')}` : ''}${waits ? '. It needs another reviewer.' : ''}`,
      )
    }
    await Promise.all([
      load(id, shown.hash),
      ...twins.filter((twin) => screens.has(twin.id)).map((twin) => load(twin.id)),
    ])
    setSending((others) => others.filter((other) => other !== id))
  }

  return {
    screen,
    problem: loaded instanceof ApiError ? loaded : null,
    reload,
    decide,
    sending: sending.includes(id),
    withTwins,
    setWithTwins,
    listHref: Object.keys(list).length > 0 ? withQuery('/tools', list) : '/',
    position: trail && { number: trail.offset + at + 1, total: trail.total },
    finished: trail !== null && decided.current.has(id) && !sending.includes(id) && undecidedAhead().length === 0,
    step: (by: 1 | -1) => show(ids[at + by]),
  }
}
