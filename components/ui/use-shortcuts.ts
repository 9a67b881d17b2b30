'use client'

import { useEffect, useLayoutEffect, useRef } from 'react'

/** Only a shortcut that `repeats` fires again while its key is held down. */
export type Shortcut = { key: string; does: string; run: () => void; repeats?: boolean; fallback?: boolean }

const mounted = new Set<{ current: Shortcut[] }>()

/** One for each key. A screen's own comes before the shell's fallback. */
export function activeShortcuts(): Shortcut[] {
  const all = [...mounted].flatMap(({ current }) => current)
  const ranked = all.toSorted((one, other) => Number(one.fallback ?? false) - Number(other.fallback ?? false))
  return ranked.filter((shortcut, index) => ranked.findIndex(({ key }) => key === shortcut.key) === index)
}

function onKeyDown(event: KeyboardEvent) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return
  if (document.querySelector('dialog[open], [role=menu], [role=dialog]')) return
  const { target } = event
  if (target instanceof HTMLElement && target.matches('input:not([type=checkbox], [type=radio]), textarea, select')) {
    if (event.key === 'Escape') target.blur()
    return
  }
  const shortcut = activeShortcuts().find(({ key }) => key === event.key)
  if (!shortcut) return
  event.preventDefault()
  if (!event.repeat || shortcut.repeats) shortcut.run()
}

/** Single keys, listed by `?`. They rest while a field has the focus or a dialog is open. */
export function useShortcuts(shortcuts: Shortcut[]): void {
  const latest = useRef(shortcuts)
  useLayoutEffect(() => {
    latest.current = shortcuts
  })
  useEffect(() => {
    mounted.add(latest)
    window.addEventListener('keydown', onKeyDown)
    // Browser tests wait for this before they press a key.
    document.documentElement.dataset.interactive = ''
    return () => {
      mounted.delete(latest)
      if (mounted.size === 0) window.removeEventListener('keydown', onKeyDown)
    }
  }, [])
}
