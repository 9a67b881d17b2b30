'use client'

import { useRef, useState } from 'react'
import { type ApiError, api, asApiError } from '@/components/ui/api'
import { withQuery } from '@/components/ui/with-query'
import type { Screen } from '../load-screen'

const FRESH_FOR_MS = 15_000

/** The screens of the tools around the one in view. */
export function useScreens(first: Screen) {
  const [screens, setScreens] = useState(() => new Map<string, Screen | ApiError>([[first.tool.id, first]]))
  const askedAt = useRef(new Map([[first.tool.id, performance.now()]]))
  const revision = first.shown.hash === first.tool.hash ? [] : first.shown.hash

  /** `read` is the hash that the reviewer has seen, so that a newer revision comes with what changed. */
  async function load(id: string, read?: string): Promise<void> {
    const asked = performance.now()
    askedAt.current.set(id, asked)
    const path = withQuery(`/tools/${id}/screen`, { revision, read: read ?? [] })
    const screen = await api<Screen>('GET', path).catch(asApiError)
    if (askedAt.current.get(id) === asked) setScreens((known) => new Map(known).set(id, screen))
  }

  return {
    screens,
    load,
    isFresh: (id: string) => performance.now() - (askedAt.current.get(id) ?? -Infinity) < FRESH_FOR_MS,
  }
}
