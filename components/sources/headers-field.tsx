import { Field } from '@/components/ui/field'
import { Textarea } from '@/components/ui/textarea'

export function HeadersField() {
  return (
    <Field label="Headers" hint="One on each line. They are stored encrypted, and never shown again.">
      <Textarea
        name="headers"
        rows={2}
        placeholder="Authorization: Bearer …"
        autoComplete="off"
        spellCheck={false}
        className="font-mono"
      />
    </Field>
  )
}

export function headersOf(form: FormData): Record<string, string> {
  const headers = new Map<string, [string, string]>()
  for (const [index, line] of String(form.get('headers') ?? '')
    .split('\n')
    .entries()) {
    if (line.trim() === '') continue
    const [, name, value] = /^\s*([^\s:]+)\s*:(.*)$/s.exec(line) ?? []
    if (name === undefined || value === undefined)
      throw new Error(`Headers, line ${index + 1}: write it as Name: value.`)
    if (headers.has(name.toLowerCase())) throw new Error(`Headers, line ${index + 1}: ${name} is given twice.`)
    headers.set(name.toLowerCase(), [name, value.trim()])
  }
  return Object.fromEntries(headers.values())
}
