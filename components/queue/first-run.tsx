import { Bot, Building2, FlaskConical, Import } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { buttonClass } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { PageHeader } from '@/components/ui/page'
import { TabTitle } from '@/components/ui/tab-title'
import { LoadExamples } from './load-examples'

export function FirstRun({ instanceAdmin, hasTenant }: { instanceAdmin: boolean; hasTenant: boolean }) {
  return (
    <div className="mx-auto flex w-full max-w-2xl flex-col gap-5 p-4 sm:pt-16">
      <TabTitle name="Queue" />
      <PageHeader
        title="No tools yet"
        description="Every tool that arrives waits here, and no agent can call it until a person has signed off."
      />
      <Card flush>
        <ul className="divide-y">
          {instanceAdmin && (
            <Step
              icon={<FlaskConical />}
              title="Look around first"
              text="Three tenants of working tools, one with a false claim."
            >
              <LoadExamples />
            </Step>
          )}
          {instanceAdmin && (
            <Step
              icon={<Building2 />}
              title="Set up a team"
              text="A tenant has its own tools, tokens, policy and audit log."
            >
              <Go href="/settings/tenants">Create a tenant</Go>
            </Step>
          )}
          <Step
            icon={<Import />}
            title="Bring a catalog"
            text="Drop a tools/list file into a tenant, or give the URL of an MCP server."
          >
            {hasTenant ? <Go href="/sources">Import tools</Go> : <NeedsTenant />}
          </Step>
          <Step
            icon={<Bot />}
            title="Let an agent write one"
            text="A token with the author scope can create tools over MCP."
          >
            {hasTenant ? <Go href="/settings/tokens">Create a token</Go> : <NeedsTenant />}
          </Step>
        </ul>
      </Card>
    </div>
  )
}

function Step({ icon, title, text, children }: { icon: ReactNode; title: string; text: string; children: ReactNode }) {
  return (
    <li className="flex flex-wrap items-center gap-3 p-4">
      <span className="rounded-md border bg-subtle p-2 text-muted [&_svg]:size-4">{icon}</span>
      <div className="flex-1 basis-56">
        <h2 className="font-semibold">{title}</h2>
        <p className="text-muted">{text}</p>
      </div>
      {children}
    </li>
  )
}

function Go({ href, children }: { href: string; children: string }) {
  return (
    <Link href={href} prefetch={false} className={buttonClass()}>
      {children}
    </Link>
  )
}

function NeedsTenant() {
  return <span className="text-xs text-muted">Needs a tenant</span>
}
