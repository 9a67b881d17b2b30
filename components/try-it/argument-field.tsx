import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { SafeText } from '@/components/ui/safe-text'
import { Select } from '@/components/ui/select'
import { Textarea } from '@/components/ui/textarea'
import { type SchemaField, shown } from './schema-fields'

export const ARGUMENT = 'argument'

export function ArgumentField({ field }: { field: SchemaField }) {
  const { name, kind, type, required, description } = field
  const label = (
    <>
      <SafeText text={name} className="font-mono" />{' '}
      <span className="text-xs font-normal text-muted">
        <SafeText text={required ? type : `${type}, optional`} />
      </span>
    </>
  )
  return (
    <Field
      label={label}
      hint={description && <SafeText text={description} />}
      className={kind === 'json' ? 'col-span-full' : undefined}
    >
      {controlOf(field)}
    </Field>
  )
}

// They share a name and are read in order: a control named by the tool could shadow the form's own properties.
function controlOf({ kind, type, required, choices, placeholder }: SchemaField) {
  const shared = { name: ARGUMENT, placeholder, autoComplete: 'off', spellCheck: false }
  if (kind === 'text') return <Input {...shared} />
  if (kind === 'number')
    return <Input {...shared} required={required} type="number" step={type === 'integer' ? 1 : 'any'} />
  if (kind === 'json') return <Textarea {...shared} required={required} rows={2} className="font-mono" />
  return (
    <Select name={ARGUMENT}>
      {!required && <option value="">{placeholder ? `Default (${placeholder})` : 'Not given'}</option>}
      {[...new Set(choices)].map((choice) => (
        <option key={choice} value={choice}>
          {shown(choice)}
        </option>
      ))}
    </Select>
  )
}
