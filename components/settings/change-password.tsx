'use client'

import { NewPasswordField, PasswordField } from '@/components/access/password-field'
import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { FormDialog } from '@/components/ui/form-dialog'
import { toast } from '@/components/ui/toast'

export function ChangePassword() {
  async function change(data: FormData) {
    await api('POST', '/api/auth/change-password', Object.fromEntries(data))
    toast('Password changed')
    return null
  }
  return (
    <FormDialog
      trigger={(open) => <Button onClick={open}>Change password</Button>}
      title="Change your password"
      description="You are signed out everywhere else."
      submit="Change"
      action={change}
    >
      <PasswordField label="Current password" name="currentPassword" />
      <NewPasswordField label="New password" name="newPassword" />
    </FormDialog>
  )
}
