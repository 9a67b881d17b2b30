import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { AuditTabs } from '@/components/audit/audit-tabs'
import { Page, PageHeader } from '@/components/ui/page'
import { requirePerson } from '@/lib/access/require-person'
import { readsAnyLog } from '@/lib/audit/chain-access'

export default async function AuditLayout({ children }: { children: ReactNode }) {
  if (!readsAnyLog(await requirePerson())) notFound()
  return (
    <Page wide>
      <div className="flex flex-col gap-2 print:hidden">
        <PageHeader title="Audit" description="Every change, call and refusal, in a tamper-evident log." />
        <AuditTabs />
      </div>
      {children}
    </Page>
  )
}
