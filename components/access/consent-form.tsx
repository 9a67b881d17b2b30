'use client'

import { useState } from 'react'
import { Alert } from '@/components/ui/alert'
import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { Form } from '@/components/ui/form'
import { Problem } from '@/components/ui/problem'
import { useAction } from '@/components/ui/use-action'
import type { Scope } from '@/lib/access/permissions'
import { readTokenFields, TokenFields } from './token-fields'

export function ConsentForm({ request, scopes }: { request: string; scopes: Scope[] }) {
  const [answered, setAnswered] = useState(false)
  async function decide(grant: object | null) {
    const { url } = await api<{ url: string }>('POST', '/api/auth/consent', { request, grant })
    // An application's own scheme leaves this page open.
    setAnswered(true)
    location.assign(url)
  }
  const decline = useAction(() => decide(null), { refresh: false })
  if (answered) return <Alert>Your answer has gone to the application. You can close this page.</Alert>

  const other = (
    <Button pending={decline.pending} onClick={() => decline.run()}>
      Decline
    </Button>
  )
  return (
    <Form action={(data) => decide(readTokenFields(data))} submit="Allow" other={other} refresh={false} stretch>
      <TokenFields scopes={scopes} />
      <Problem problem={decline.problem} />
    </Form>
  )
}
