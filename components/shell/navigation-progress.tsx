'use client'

import { usePathname, useSearchParams } from 'next/navigation'
import { useEffect, useState } from 'react'

/**
 * The loading state of every screen: the old one stays, under a moving bar. A `loading.tsx` would hold even a quick
 * page back behind React's 300 ms fallback, and would send "not found" with status 200.
 */
export function NavigationProgress() {
  const here = `${usePathname()}?${useSearchParams()}`
  const [leaving, setLeaving] = useState<string | null>(null)
  if (leaving !== null && leaving !== here) setLeaving(null)

  useEffect(() => {
    function onClick(event: MouseEvent) {
      const link = event.target instanceof Element && event.target.closest('a')
      // Next's links prevent the default. For any other, the browser shows its own progress.
      if (link && event.defaultPrevented && link.href !== location.href) setLeaving(here)
    }
    window.addEventListener('click', onClick)
    return () => window.removeEventListener('click', onClick)
  }, [here])

  return (
    leaving === here && (
      <div role="progressbar" aria-label="Loading" className="loading-bar" onAnimationEnd={() => setLeaving(null)} />
    )
  )
}
