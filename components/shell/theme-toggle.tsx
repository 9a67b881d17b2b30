'use client'

import { SunMoon } from 'lucide-react'
import { Button } from '@/components/ui/button'

const YEAR_SECONDS = 365 * 86_400

/** Switching back to the system's scheme follows the system again. */
function toggle() {
  const { dataset } = document.documentElement
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'
  const wanted = (dataset.theme || system) === 'dark' ? 'light' : 'dark'
  dataset.theme = wanted === system ? '' : wanted
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP
  document.cookie = `theme=${dataset.theme}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`
}

export function ThemeToggle() {
  return (
    <Button
      variant="ghost"
      size="icon"
      aria-label="Switch between light and dark"
      title="Light or dark"
      onClick={toggle}
    >
      <SunMoon />
    </Button>
  )
}
