'use client'

import { api } from '@/components/ui/api'
import { Form, leaveFor } from '@/components/ui/form'

export function JoinForm({ code }: { code: string }) {
  const join = () => api('POST', '/api/auth/accept-invitation', { code }).then(() => leaveFor('/'))
  return <Form action={join} submit="Accept the invitation" refresh={false} stretch />
}
