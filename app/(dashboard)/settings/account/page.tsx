import type { ReactNode } from 'react'
import { tenantLabel } from '@/components/access/labels'
import { ChangePassword } from '@/components/settings/change-password'
import { TwoFactor } from '@/components/settings/two-factor'
import { Card } from '@/components/ui/card'
import { TabTitle } from '@/components/ui/tab-title'
import { getAccount } from '@/lib/access/people/get-account'
import { requirePerson } from '@/lib/access/require-person'

export default async function AccountPage() {
  const { name, email, memberships, password, twoFactor, sso } = await getAccount(await requirePerson())
  const roles = memberships.map(({ role, tenant }) => `${role} for ${tenantLabel(tenant)}`)
  return (
    <>
      <TabTitle name="Account" />
      <Card title={name} description={name !== email && email} flush>
        <div className="divide-y">
          <Row title="Roles" detail={roles.join(', ') || 'None. Ask an admin for an invitation.'} />
          {sso && <Row title="Single sign-on" detail="Your identity provider signs you in." />}
          {password && (
            <>
              <Row title="Password" detail="Changing it signs you out everywhere else.">
                <ChangePassword />
              </Row>
              <Row
                title={`Two-step sign-in is ${twoFactor ? 'on' : 'off'}`}
                detail="Asks for a code from an authenticator app after your password."
              >
                <TwoFactor enabled={twoFactor} />
              </Row>
            </>
          )}
        </div>
      </Card>
    </>
  )
}

function Row({ title, detail, children }: { title: string; detail: string; children?: ReactNode }) {
  return (
    <div className="flex flex-wrap items-center justify-between gap-2 px-4 py-3">
      <div className="min-w-0">
        <h3 className="font-medium">{title}</h3>
        <p className="text-muted wrap-anywhere">{detail}</p>
      </div>
      {children}
    </div>
  )
}
