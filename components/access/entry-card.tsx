import type { ReactNode } from 'react'

export function EntryCard({ title, lead, children }: { title: ReactNode; lead?: ReactNode; children?: ReactNode }) {
  return (
    <section className="flex flex-col gap-4 rounded-xl border bg-surface p-6">
      <header>
        <h1 className="text-lg font-semibold tracking-tight wrap-anywhere">{title}</h1>
        {lead && <p className="mt-1 text-muted wrap-anywhere">{lead}</p>}
      </header>
      {children}
    </section>
  )
}
