'use client'

import { usePathname, useRouter } from 'next/navigation'
import type { ReactNode } from 'react'
import { addressOf } from './audit-query'

/** Keeps its fields in the address. A choice from a list applies at once, and typed text on Enter. */
export function QueryForm({ label, className, children }: { label: string; className?: string; children: ReactNode }) {
  const [router, path] = [useRouter(), usePathname()]
  return (
    <form
      aria-label={label}
      className={className}
      onChange={({ target, currentTarget }) => target instanceof HTMLSelectElement && currentTarget.requestSubmit()}
      onSubmit={(event) => {
        event.preventDefault()
        const fields = [...new FormData(event.currentTarget)].map(([name, value]) => [name, String(value).trim()])
        router.push(addressOf(path, Object.fromEntries(fields)))
      }}
    >
      {children}
    </form>
  )
}
