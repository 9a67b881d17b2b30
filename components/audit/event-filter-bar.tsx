import Link from 'next/link'
import { Button, buttonClass } from '@/components/ui/button'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { Select } from '@/components/ui/select'
import type { Query } from '@/lib/api/route'
import { EVENT_TYPES } from '@/lib/audit/event'
import { eventFilters, OUTCOME_LABELS } from '@/lib/audit/search/event-filters'
import { chainLabel } from './chain-names'
import { QueryForm } from './query-form'

/** `names` are those of the actor and the tool that the address gives by id. */
type Props = { query: Query; chains: string[]; names: { actor?: string; tool?: string } }

export function EventFilterBar({ query, chains, names }: Props) {
  const value = (name: string) => [query[name]].flat()[0] ?? ''
  const time = (name: 'from' | 'to') => eventFilters.shape[name].safeParse(query[name]).data?.toISOString().slice(0, 19)
  const choice = (name: string, label: string, options: [string, string][]) => (
    <Field label={label}>
      <Select name={name} defaultValue={value(name)}>
        <option value="">Any</option>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </Select>
    </Field>
  )
  const text = (name: 'actor' | 'tool', label: string, placeholder: string) =>
    names[name] ? (
      choice(name, label, [[value(name), names[name]]])
    ) : (
      <Field label={label}>
        <Input
          name={name}
          defaultValue={value(name)}
          placeholder={placeholder}
          data-search={name === 'tool' || undefined}
        />
      </Field>
    )
  return (
    <QueryForm
      key={JSON.stringify(query)}
      label="Filters"
      className="grid grid-cols-2 items-end gap-2 md:grid-cols-4 xl:grid-cols-[repeat(5,minmax(0,1fr))_auto_auto_auto]"
    >
      {choice(
        'tenant',
        'Tenant',
        chains.map((chain) => [chain, chainLabel(chain)]),
      )}
      {text('actor', 'Actor', 'Email or token name')}
      {text('tool', 'Tool', 'Exact name')}
      {choice(
        'type',
        'Type',
        EVENT_TYPES.toSorted().map((type) => [type, type]),
      )}
      {choice('outcome', 'Outcome', Object.entries(OUTCOME_LABELS))}
      <Field label="From (UTC)">
        <Input name="from" type="datetime-local" step={1} defaultValue={time('from')} />
      </Field>
      <Field label="Before (UTC)">
        <Input name="to" type="datetime-local" step={1} defaultValue={time('to')} />
      </Field>
      <div className="flex gap-1">
        <Button type="submit">Filter</Button>
        {Object.keys(query).length > 0 && (
          <Link href="/audit" prefetch={false} className={buttonClass({ variant: 'ghost' })}>
            Clear
          </Link>
        )}
      </div>
    </QueryForm>
  )
}
