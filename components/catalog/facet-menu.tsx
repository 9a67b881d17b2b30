'use client'

import { clsx } from 'clsx'
import { ChevronDown } from 'lucide-react'
import { Button } from '@/components/ui/button'
import { formatCount } from '@/components/ui/count-of'
import { Menu, MenuCheckbox, MenuItem } from '@/components/ui/menu'
import { SafeText } from '@/components/ui/safe-text'
import type { NamedFilter } from './use-catalog-address'

type Props = {
  filter: NamedFilter
  counts: Record<string, number>
  chosen: string[]
  onToggle: (value: string) => void
}

export function FacetMenu({ filter, counts, chosen, onToggle }: Props) {
  const countBy = new Map(Object.entries(counts))
  const values = filter.values ?? [...new Set([...countBy.keys(), ...chosen])]
  const worded = (value: string) => (filter.values?.includes('true') ? (value === 'true' ? 'yes' : 'no') : value)
  return (
    <Menu
      align="start"
      trigger={
        <Button size="sm" variant={chosen.length > 0 ? 'secondary' : 'ghost'} title={filter.help}>
          <span className={clsx(chosen.length > 0 && 'text-muted')}>{filter.label}</span>
          {chosen.length > 0 && <SafeText text={chosen.map(worded).join(', ')} className="max-w-40 truncate" />}
          <ChevronDown />
        </Button>
      }
    >
      {values.map((value) => (
        <MenuCheckbox key={value} checked={chosen.includes(value)} onCheckedChange={() => onToggle(value)}>
          <SafeText text={worded(value)} className="flex-1" />
          <span className="pl-4 text-xs text-muted tabular-nums">{formatCount(countBy.get(value) ?? 0)}</span>
        </MenuCheckbox>
      ))}
      {values.length === 0 && <MenuItem disabled>None among these tools</MenuItem>}
    </Menu>
  )
}
