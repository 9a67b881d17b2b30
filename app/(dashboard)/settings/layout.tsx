import type { ReactNode } from 'react'
import { settingsSections } from '@/components/settings/settings-sections'
import { SettingsTabs } from '@/components/settings/settings-tabs'
import { Page, PageHeader } from '@/components/ui/page'
import { requirePerson } from '@/lib/access/require-person'

export default async function SettingsLayout({ children }: { children: ReactNode }) {
  return (
    <Page>
      <PageHeader title="Settings" />
      <SettingsTabs sections={settingsSections(await requirePerson())} />
      {children}
    </Page>
  )
}
