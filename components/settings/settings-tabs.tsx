'use client'

import { useSearchParams } from 'next/navigation'
import { LinkTabs } from '@/components/ui/tabs'

/** The chosen tenant stays chosen from tab to tab. */
export function SettingsTabs({ sections }: { sections: { href: string; label: string }[] }) {
  const tenant = useSearchParams().get('tenant')
  const query = tenant ? `?${new URLSearchParams({ tenant })}` : ''
  return <LinkTabs label="Settings" tabs={sections.map(({ href, label }) => ({ href: href + query, label }))} />
}
