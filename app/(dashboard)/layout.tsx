import type { ReactNode } from 'react'
import { Shell } from '@/components/shell/shell'
import { requirePerson } from '@/lib/access/require-person'

export default async function DashboardLayout({ children }: { children: ReactNode }) {
  return <Shell person={await requirePerson()}>{children}</Shell>
}
