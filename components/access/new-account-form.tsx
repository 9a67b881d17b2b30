'use client'

import { api } from '@/components/ui/api'
import { Field } from '@/components/ui/field'
import { Form, leaveFor } from '@/components/ui/form'
import { Input } from '@/components/ui/input'
import { NewPasswordField } from './password-field'

type Props = { link: 'setup' | 'invitation'; code: string; email: string | null; submit: string }

/** Redeems a link that sets a password, then signs in with that password. */
export function NewAccountForm({ link, code, email, submit }: Props) {
  const recovering = link === 'setup' && email !== null
  async function redeem(data: FormData) {
    const { email, ...account } = Object.fromEntries(data)
    if (link === 'setup') await api('POST', '/api/auth/setup', { code, email, ...account })
    else await api('POST', '/api/auth/accept-invitation', { code, account })
    await api('POST', '/api/auth/sign-in/email', { email, password: account.password })
    return leaveFor('/')
  }
  return (
    <Form action={redeem} submit={submit} refresh={false} stretch>
      {!recovering && (
        <Field label="Name">
          <Input name="name" autoComplete="name" autoFocus required />
        </Field>
      )}
      <Field label="Email">
        <Input
          name="email"
          type="email"
          autoComplete="username"
          defaultValue={email ?? ''}
          readOnly={!!email}
          required
        />
      </Field>
      <NewPasswordField />
    </Form>
  )
}
