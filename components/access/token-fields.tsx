'use client'

import { Checkbox } from '@/components/ui/checkbox'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { Select } from '@/components/ui/select'
import type { Scope } from '@/lib/access/permissions'
import { RADII } from '@/lib/definition/radius'
import { SCOPE_HINTS } from './labels'

/** What a token or an OAuth grant may do. Only `read` starts ticked. */
export function TokenFields({ scopes }: { scopes: readonly Scope[] }) {
  return (
    <>
      <fieldset className="flex flex-col gap-2">
        <legend className="mb-1.5 font-medium">Scopes</legend>
        {scopes.map((scope) => (
          <Checkbox
            key={scope}
            name="scope"
            value={scope}
            label={scope}
            hint={SCOPE_HINTS[scope]}
            defaultChecked={scope === 'read'}
          />
        ))}
      </fieldset>
      <Field label="Expires">
        <Select name="expiresInDays" defaultValue="90">
          {[1, 7, 30, 90, 365].map((days) => (
            <option key={days} value={days}>
              {days === 1 ? 'In a day' : `In ${days} days`}
            </option>
          ))}
          <option value="">Never</option>
        </Select>
      </Field>
      <details>
        <summary className="cursor-pointer font-medium">Limit it further</summary>
        <div className="mt-3 grid gap-3 sm:grid-cols-2">
          <Field label="Highest blast radius">
            <Select name="maxRadius">
              <option value="">Any</option>
              {RADII.map((radius) => (
                <option key={radius}>{radius}</option>
              ))}
            </Select>
          </Field>
          <Field label="Calls a minute">
            <Input name="callsPerMinute" type="number" min={1} placeholder="No limit" />
          </Field>
          <Field label="Only these sources" hint="Names, parted by commas.">
            <Input name="sources" placeholder="Any" spellCheck={false} />
          </Field>
          <Field label="Only these tools" hint="As served. With both lists, either will do.">
            <Input name="tools" placeholder="Any" spellCheck={false} />
          </Field>
        </div>
      </details>
    </>
  )
}

export function readTokenFields(data: FormData) {
  const scopes = data.getAll('scope')
  if (scopes.length === 0) throw new Error('Tick at least one scope.')
  const names = (field: string) => String(data.get(field)).match(/[^\s,]+/g) ?? undefined
  return {
    scopes,
    expiresInDays: Number(data.get('expiresInDays')) || null,
    caps: {
      sources: names('sources'),
      tools: names('tools'),
      maxRadius: data.get('maxRadius') || undefined,
      callsPerMinute: Number(data.get('callsPerMinute')) || undefined,
    },
  }
}
