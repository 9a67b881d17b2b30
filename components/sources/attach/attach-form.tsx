'use client'

import { useRouter } from 'next/navigation'
import { useState } from 'react'
import { Alert } from '@/components/ui/alert'
import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { Checkbox } from '@/components/ui/checkbox'
import { DialogActions } from '@/components/ui/dialog'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { Problem } from '@/components/ui/problem'
import { Select } from '@/components/ui/select'
import { useFormAction } from '@/components/ui/use-action'
import type { Attached } from '@/lib/sources/upstreams/attach-upstream'
import type { ServerChoice } from '@/lib/sources/upstreams/find-named-servers'
import { HeadersField, headersOf } from '../headers-field'
import { sourcePage } from '../paths'
import { suggestName } from '../suggest-name'
import { TenantField } from '../tenant-field'

type Props = { tenants: string[]; servers: ServerChoice[]; onCancel: () => void }

export function AttachForm({ tenants, servers, onCancel }: Props) {
  const router = useRouter()
  const [server, setServer] = useState<ServerChoice>()
  const [typedName, setName] = useState<string>()
  const [prefix, setPrefix] = useState<string>()
  const [oauth, setOauth] = useState(false)
  const name = typedName ?? suggestName(server?.name ?? '')
  const signsIn = oauth && !server?.stdio

  const { onSubmit, pending, problem } = useFormAction(
    async (form) => {
      const text = (key: string) => String(form.get(key) ?? '').trim() || undefined
      const source = { tenant: text('tenant') as string, name: name.trim() }
      const { authorizationUrl } = await api<Attached>('POST', `/api/v1/tenants/${source.tenant}/upstreams`, {
        name: source.name,
        prefix,
        ...(server
          ? { server: server.name }
          : { url: text('url'), transport: text('transport'), headers: headersOf(form) }),
        ...(signsIn && {
          oauth: { clientId: text('clientId'), clientSecret: text('clientSecret'), scope: text('scope') },
        }),
      })
      if (authorizationUrl) location.assign(authorizationUrl)
      else router.push(sourcePage(source))
    },
    { refresh: false },
  )

  return (
    <form onSubmit={onSubmit} autoComplete="off" className="flex flex-col gap-3">
      <TenantField tenants={tenants} />
      {servers.length > 0 && (
        <Field label="Server">
          <Select onChange={(event) => setServer(servers[event.target.selectedIndex - 1])}>
            <option>At a URL</option>
            <optgroup label="In the servers file">
              {servers.map((each) => (
                <option key={each.name}>{each.name}</option>
              ))}
            </optgroup>
          </Select>
        </Field>
      )}
      {server?.unusable && (
        <Alert tone="medium" title="This server cannot be used yet">
          {server.unusable}
        </Alert>
      )}
      {!server && (
        <Field label="URL">
          <Input name="url" type="url" required placeholder="https://mcp.example.com/mcp" />
        </Field>
      )}
      <div className="grid grid-cols-2 gap-3">
        <Field label="Name">
          <Input required value={name} onChange={(event) => setName(event.target.value)} />
        </Field>
        <Field label="Prefix for its tools">
          <Input
            className="font-mono"
            value={prefix ?? (name && `${name.trim().replaceAll('.', '_')}__`)}
            onChange={(event) => setPrefix(event.target.value)}
          />
        </Field>
      </div>
      {!server && (
        <>
          <HeadersField />
          <Field label="Transport">
            <Select name="transport">
              <option value="auto">Streamable HTTP, or else SSE</option>
              <option value="http">Streamable HTTP only</option>
              <option value="sse">SSE only</option>
            </Select>
          </Field>
        </>
      )}
      {!server?.stdio && (
        <Checkbox
          label="Sign in with OAuth"
          hint="You go to the server’s sign-in page next. Every approved call then acts as that account."
          checked={oauth}
          onChange={(event) => setOauth(event.target.checked)}
        />
      )}
      {signsIn && (
        <details>
          <summary className="text-muted">Use a client or scope of your own</summary>
          <div className="mt-2 flex flex-col gap-3">
            <Field label="Client id" hint={`Its redirect address is ${location.origin}/api/v1/upstream-sign-in`}>
              <Input name="clientId" />
            </Field>
            <Field label="Client secret">
              <Input name="clientSecret" type="password" autoComplete="new-password" />
            </Field>
            <Field label="Scope">
              <Input name="scope" />
            </Field>
          </div>
        </details>
      )}
      <Problem problem={problem} />
      <DialogActions>
        <Button onClick={onCancel}>Cancel</Button>
        <Button type="submit" variant="primary" pending={pending} disabled={Boolean(server?.unusable)}>
          {signsIn ? 'Add and sign in' : 'Add server'}
        </Button>
      </DialogActions>
    </form>
  )
}
