import { Field } from '@/components/ui/field'
import { Select } from '@/components/ui/select'

/** With several tenants none is chosen beforehand, so that tools do not land in the first by oversight. */
export function TenantField({ tenants }: { tenants: string[] }) {
  if (tenants.length === 1) return <input type="hidden" name="tenant" value={tenants[0]} />
  return (
    <Field label="Tenant">
      <Select name="tenant" required defaultValue="">
        <option value="" disabled>
          Choose a tenant
        </option>
        {tenants.map((slug) => (
          <option key={slug}>{slug}</option>
        ))}
      </Select>
    </Field>
  )
}
