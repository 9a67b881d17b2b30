'use client'

import { useRouter } from 'next/navigation'
import { useId, useOptimistic, useTransition } from 'react'
import { Select } from '@/components/ui/select'
import { ALL_TENANTS } from '@/lib/access/actor'
import type { TenantChoice } from './choose-tenant'

export function TenantPicker({ tenant, options }: TenantChoice) {
  const id = useId()
  const router = useRouter()
  const [shown, show] = useOptimistic(tenant)
  const [pending, start] = useTransition()
  const choose = (slug: string) =>
    start(() => {
      show(slug)
      router.push(`?${new URLSearchParams({ tenant: slug })}`)
    })
  return (
    <div className="flex items-center gap-2" aria-busy={pending}>
      <label htmlFor={id} className="font-medium">
        Tenant
      </label>
      <Select
        id={id}
        className="w-auto min-w-0 sm:max-w-96"
        value={shown}
        onChange={(event) => choose(event.target.value)}
      >
        {options.map(({ slug, name }) => (
          <option key={slug} value={slug}>
            {slug === ALL_TENANTS ? name : `${name} (${slug})`}
          </option>
        ))}
      </Select>
    </div>
  )
}
