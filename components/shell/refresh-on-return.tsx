'use client'

import { useRouter } from 'next/navigation'
import { useEffect } from 'react'

const shown = new Set<number>()

/** The Back button brings a page out of Next's cache, as it was before the decisions made since. */
export function useOnReturn(renderedAt: number, refresh: () => void) {
  useEffect(() => {
    if (shown.has(renderedAt)) refresh()
    shown.add(renderedAt)
  }, [renderedAt])
}

export function RefreshOnReturn({ renderedAt }: { renderedAt: number }) {
  useOnReturn(renderedAt, useRouter().refresh)
  return null
}
