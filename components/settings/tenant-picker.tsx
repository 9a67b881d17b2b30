'use client'

import { useRouter } from 'next/navigation'
import { useOptimistic, useTransition } from 'react'
import { Select } from '@/components/ui/select'
import { ALL_TENANTS } from '@/lib/access/actor'
import type { TenantChoice } from './choose-tenant'

export function TenantPicker({ tenant, options }: TenantChoice) {
  const router = useRouter()
  const [shown, show] = useOptimistic(tenant)
  const [pending, start] = useTransition()
  const choose = (slug: string) =>
    start(() => {
      show(slug)
      router.push(`?${new URLSearchParams({ tenant: slug })}`)
    })
  return (
    <label className="flex items-center gap-2 font-medium" aria-busy={pending}>
      Tenant
      <Select className="w-auto max-w-64" value={shown} onChange={(event) => choose(event.target.value)}>
        {options.map(({ slug, name }) => (
          <option key={slug} value={slug}>
            {slug === ALL_TENANTS ? name : `${name} (${slug})`}
          </option>
        ))}
      </Select>
    </label>
  )
}
