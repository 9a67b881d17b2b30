'use client'

import { ListFilter, X } from 'lucide-react'
import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { formatCount } from '@/components/ui/count-of'
import { AGES, type Age, IDLE_DAYS } from '@/lib/catalog/ages'
import type { FilterName } from '@/lib/catalog/filters'
import type { ToolPage } from '@/lib/catalog/find-tools'
import { FacetMenu } from './facet-menu'
import { SearchBox } from './search-box'
import type { CatalogAddress, NamedFilter } from './use-catalog-address'

const CHIPS = [
  { label: 'Destructive', name: 'destructiveHint', value: 'true' },
  { label: 'Open world', name: 'openWorldHint', value: 'true' },
  { label: 'Contradicted', name: 'verdict', value: 'contradicted' },
  { label: 'Undeclared', name: 'declared', value: 'false' },
] as const
const ALWAYS_SHOWN: FilterName[] = ['tenant', 'source', 'status', 'radius', 'verdict', 'finding']

type Props = { filters: NamedFilter[]; facets: ToolPage['facets']; address: CatalogAddress }

export function FilterBar({ filters, facets, address }: Props) {
  const [all, setAll] = useState(false)
  const { state, toggle } = address
  const onChip = (name: FilterName, value: string) => CHIPS.some((chip) => chip.name === name && chip.value === value)
  const shown = filters.filter(
    ({ name }) => all || ALWAYS_SHOWN.includes(name) || state[name].some((value) => !onChip(name, value)),
  )

  const removable = (name: 'waited' | 'idle' | 'forMe', label: string) =>
    state[name] && (
      <Button size="sm" title="Remove this filter" onClick={() => address.set({ [name]: null })}>
        {label} <X />
      </Button>
    )
  return (
    <div className="flex flex-col gap-2">
      <div className="flex flex-wrap gap-2">
        <SearchBox value={state.q} onSearch={(q) => address.set({ q }, 'replace')} />
        {CHIPS.map(({ label, name, value }) => {
          const on = state[name].includes(value)
          return (
            <Button
              key={label}
              variant={on ? 'primary' : 'secondary'}
              aria-pressed={on}
              onClick={() => toggle(name, value)}
            >
              {label}{' '}
              <span className="font-normal tabular-nums opacity-75">{formatCount(facets[name][value] ?? 0)}</span>
            </Button>
          )
        })}
      </div>
      <div className="flex flex-wrap gap-1">
        {shown.map((filter) => (
          <FacetMenu
            key={filter.name}
            filter={filter}
            counts={facets[filter.name]}
            chosen={state[filter.name]}
            onToggle={(value) => toggle(filter.name, value)}
          />
        ))}
        {removable('waited', `Waited ${AGES[state.waited as Age]?.label}`)}
        {removable('idle', `No call in ${IDLE_DAYS} days`)}
        {removable('forMe', 'Not yet approved by me')}
        <Button size="sm" variant="ghost" aria-expanded={all} onClick={() => setAll(!all)}>
          <ListFilter />
          {all ? 'Fewer filters' : 'More filters'}
        </Button>
        {address.filtered && (
          <Button size="sm" variant="ghost" onClick={address.clear}>
            <X />
            Clear
          </Button>
        )}
      </div>
    </div>
  )
}
