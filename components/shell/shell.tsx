import Link from 'next/link'
import type { ReactNode } from 'react'
import { RefusedDecisions } from '@/components/review/triage/refused-decisions'
import { Logo } from '@/components/ui/logo'
import { can, type Person } from '@/lib/access/actor'
import type { Permission } from '@/lib/access/permissions'
import { AccountMenu } from './account-menu'
import { KeyboardHelp } from './keyboard-help'
import { MainNav } from './main-nav'
import { NavigationProgress } from './navigation-progress'
import { ThemeToggle } from './theme-toggle'

const SECTIONS: { href: string; label: string; needs?: Permission }[] = [
  { href: '/', label: 'Queue' },
  { href: '/tools', label: 'Catalog', needs: 'catalog.read' },
  { href: '/sources', label: 'Sources', needs: 'catalog.read' },
  { href: '/audit', label: 'Audit', needs: 'audit.read' },
  { href: '/overview', label: 'Overview', needs: 'catalog.read' },
  { href: '/settings', label: 'Settings' },
]

/** A screen marked `data-fills` gets exactly the window's height on a laptop, and scrolls its own panes. */
export function Shell({ person, alarm, children }: { person: Person; alarm?: ReactNode; children: ReactNode }) {
  const links = SECTIONS.filter(
    ({ needs }) => !needs || person.memberships.some(({ tenant }) => can(person, needs, tenant)),
  )
  return (
    <div className="flex min-h-dvh flex-col lg:has-data-fills:h-dvh">
      <a
        href="#main"
        className="fixed -top-20 left-2 z-50 rounded-md bg-ink px-3 py-1.5 text-canvas focus:top-2 print:hidden"
      >
        Skip to content
      </a>
      <NavigationProgress />
      {alarm}
      <header className="flex shrink-0 flex-wrap items-center gap-x-5 border-b bg-surface px-4 sm:px-6 print:hidden">
        <Link href="/" prefetch={false} className="flex h-11 items-center gap-2 text-base font-semibold tracking-tight">
          <Logo />
          Countersign
        </Link>
        <MainNav links={links} />
        <div className="-mr-2 ml-auto flex items-center gap-0.5">
          <KeyboardHelp />
          <ThemeToggle />
          <AccountMenu name={person.name} email={person.email} />
        </div>
      </header>
      <RefusedDecisions />
      <main id="main" className="flex min-h-0 flex-1 flex-col">
        {children}
      </main>
    </div>
  )
}
