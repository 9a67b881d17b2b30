'use client'

import { useState } from 'react'
import { renderSVG } from 'uqr'
import { PasswordField } from '@/components/access/password-field'
import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { Copyable } from '@/components/ui/copyable'
import { Dialog } from '@/components/ui/dialog'
import { Field } from '@/components/ui/field'
import { Form } from '@/components/ui/form'
import { FormDialog } from '@/components/ui/form-dialog'
import { Input } from '@/components/ui/input'
import type { TwoFactorSetup } from '@/lib/access/sign-in/own-account'

const post = <Reply,>(step: string, data: FormData) =>
  api<Reply>('POST', `/api/auth/two-factor/${step}`, Object.fromEntries(data))

export function TwoFactor({ enabled }: { enabled: boolean }) {
  const [setup, setSetup] = useState<TwoFactorSetup | null>(null)
  const close = () => setSetup(null)
  const verb = enabled ? 'Turn off' : 'Turn on'
  async function confirmPassword(data: FormData) {
    if (enabled) await post('disable', data)
    else setSetup(await post('begin', data))
    return null
  }
  return (
    <>
      <FormDialog
        trigger={(open) => <Button onClick={open}>{verb}</Button>}
        title={`${verb} two-step sign-in`}
        submit="Continue"
        action={confirmPassword}
      >
        <PasswordField />
      </FormDialog>
      <Dialog open={setup !== null} onClose={close} title="Set up your authenticator">
        {setup && (
          <Form action={(data) => post('confirm', data).then(close)} submit="Finish">
            <p>Scan this with an authenticator app, or type in the key.</p>
            <img
              alt="QR code for your authenticator app"
              src={`data:image/svg+xml,${encodeURIComponent(renderSVG(setup.totpURI, { border: 3 }))}`}
              className="size-44 self-center rounded-md"
            />
            <Copyable text={new URL(setup.totpURI).searchParams.get('secret') ?? ''} label="key" />
            <p>Keep these backup codes somewhere safe. Each works once, and they are not shown again.</p>
            <Copyable text={setup.backupCodes.join(' ')} label="backup codes" />
            <Field label="Code from the app">
              <Input name="code" inputMode="numeric" autoComplete="one-time-code" required />
            </Field>
          </Form>
        )}
      </Dialog>
    </>
  )
}
