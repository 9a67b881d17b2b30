'use client'

import { usePathname } from 'next/navigation'
import { LinkTabs } from '@/components/ui/tabs'

const TABS = [
  { href: '/audit', label: 'Events' },
  { href: '/audit/logs', label: 'Logs and exports' },
  { href: '/audit/report', label: 'Evidence report' },
]

export function AuditTabs() {
  const path = usePathname()
  return <LinkTabs label="Audit" tabs={TABS.map((tab) => ({ ...tab, current: tab.href === path }))} />
}
