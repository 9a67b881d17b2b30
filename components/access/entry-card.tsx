import type { ReactNode } from 'react'
import { TabTitle } from '@/components/ui/tab-title'

export function EntryCard({ title, lead, children }: { title: string; lead?: ReactNode; children?: ReactNode }) {
  return (
    <section className="flex flex-col gap-4 rounded-xl border bg-surface p-6">
      <TabTitle name={title} />
      <header>
        <h1 className="text-lg font-semibold tracking-tight wrap-anywhere">{title}</h1>
        {lead && <p className="mt-1 text-muted wrap-anywhere">{lead}</p>}
      </header>
      {children}
    </section>
  )
}
