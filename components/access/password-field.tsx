'use client'

import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { PASSWORD_LENGTH } from '@/lib/access/people/password-length'

type Props = { label?: string; name?: string }

export function PasswordField({ label = 'Password', name = 'password' }: Props) {
  return (
    <Field label={label}>
      <Input name={name} type="password" autoComplete="current-password" required />
    </Field>
  )
}

export function NewPasswordField({ label = 'Password', name = 'password' }: Props) {
  return (
    <Field label={label} hint={`At least ${PASSWORD_LENGTH.min} characters. Several words in a row are better.`}>
      <Input name={name} type="password" autoComplete="new-password" minLength={PASSWORD_LENGTH.min} required />
    </Field>
  )
}
