'use client'

import { Plus } from 'lucide-react'
import { useState } from 'react'
import { ROLE_HINTS, tenantLabel, tenantPath } from '@/components/access/labels'
import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { Copyable } from '@/components/ui/copyable'
import { Field } from '@/components/ui/field'
import { FormDialog } from '@/components/ui/form-dialog'
import { Input } from '@/components/ui/input'
import { Select } from '@/components/ui/select'
import { ROLES, type Role } from '@/lib/access/permissions'

export function InvitePerson({ tenant }: { tenant: string }) {
  async function invite(data: FormData) {
    const { url } = await api<{ url: string }>('POST', `${tenantPath(tenant)}/invitations`, Object.fromEntries(data))
    return (
      <>
        <p className="wrap-anywhere">
          Send this link to {String(data.get('email'))} yourself. It works once, within a week, and is not shown again.
        </p>
        <Copyable text={url} label="link" />
      </>
    )
  }
  return (
    <FormDialog
      trigger={(open) => (
        <Button variant="primary" onClick={open}>
          <Plus /> Invite
        </Button>
      )}
      title={`Invite someone to ${tenantLabel(tenant)}`}
      submit="Make the link"
      action={invite}
    >
      <Field label="Email">
        <Input name="email" type="email" autoComplete="off" required />
      </Field>
      <RoleField initial="member" />
    </FormDialog>
  )
}

export function RoleField({ initial, orNone }: { initial: Role; orNone?: boolean }) {
  const [role, setRole] = useState<Role | ''>(initial)
  return (
    <Field label="Role" hint={role ? ROLE_HINTS[role] : 'Tokens that rest on this role are revoked with it.'}>
      <Select name="role" value={role} onChange={(event) => setRole(event.target.value as Role | '')}>
        {ROLES.map((name) => (
          <option key={name}>{name}</option>
        ))}
        {orNone && <option value="">no role</option>}
      </Select>
    </Field>
  )
}
