'use client'

import { useState } from 'react'
import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { Field } from '@/components/ui/field'
import { Form, leaveFor } from '@/components/ui/form'
import { Input } from '@/components/ui/input'
import { PasswordField } from './password-field'

export function SignInForm({ next, email }: { next: string; email?: string }) {
  const [needsCode, setNeedsCode] = useState(false)
  const step = (path: string) => async (data: FormData) => {
    const { twoFactor } = await api<{ twoFactor?: true }>('POST', `/api/auth/sign-in/${path}`, Object.fromEntries(data))
    return twoFactor ? setNeedsCode(true) : leaveFor(next)
  }
  if (needsCode) {
    const back = <Button onClick={() => setNeedsCode(false)}>Start again</Button>
    return (
      <Form key="code" action={step('code')} submit="Verify" other={back} refresh={false} stretch>
        <Field label="Code" hint="Six digits from your authenticator app, or one of your backup codes.">
          <Input name="code" autoComplete="one-time-code" autoCapitalize="none" spellCheck={false} autoFocus required />
        </Field>
      </Form>
    )
  }
  return (
    <Form action={step('email')} submit="Sign in" refresh={false} stretch>
      <Field label="Email">
        <Input name="email" type="email" autoComplete="username" defaultValue={email} autoFocus={!email} required />
      </Field>
      <PasswordField />
    </Form>
  )
}
