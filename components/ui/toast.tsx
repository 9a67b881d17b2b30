'use client'

import { Check } from 'lucide-react'
import { useEffect, useState } from 'react'
import { SafeText } from './safe-text'

const SHOWN_FOR_MS = 4000
let show: ((notice: { text: string }) => void) | undefined

/** Says that something worked. A failure belongs in an `Alert`, which stays. */
export function toast(text: string): void {
  show?.({ text })
}

export function Toaster() {
  const [notice, setNotice] = useState<{ text: string } | null>(null)
  useEffect(() => {
    show = setNotice
    if (!notice) return
    const timer = setTimeout(() => setNotice(null), SHOWN_FOR_MS)
    return () => clearTimeout(timer)
  }, [notice])

  return (
    <div aria-live="polite" className="pointer-events-none fixed inset-x-4 bottom-28 z-50 flex justify-center">
      {notice && (
        <p className="flex items-center gap-2 rounded-lg bg-ink px-3 py-2 text-canvas shadow-float">
          <Check className="size-4 shrink-0" />
          <SafeText text={notice.text} />
        </p>
      )}
    </div>
  )
}
