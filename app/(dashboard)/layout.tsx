import type { ReactNode } from 'react'
import { ChainAlarm } from '@/components/audit/chain-alarm'
import { Shell } from '@/components/shell/shell'
import { requirePerson } from '@/lib/access/require-person'

export default async function DashboardLayout({ children }: { children: ReactNode }) {
  const person = await requirePerson()
  return (
    <Shell person={person} alarm={<ChainAlarm person={person} />}>
      {children}
    </Shell>
  )
}
