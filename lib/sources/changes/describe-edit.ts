import { FIELD_LABELS, type Field } from '@/lib/definition/changed-fields'
import type { Outcome } from './write-offers'

const OUTCOMES = { added: 'added', removed: 'removed', refused: 'refused, and out of service' }

/** "11 tools: only the title changed". */
export function describeEdit(outcome: Outcome, fields: Field[], count: number): string {
  const tools = `${count.toLocaleString('en')} ${count === 1 ? 'tool' : 'tools'}`
  if (outcome !== 'changed') return `${tools} ${OUTCOMES[outcome]}`
  const nouns = fields.map((field) => FIELD_LABELS[field])
  return `${tools}: ${nouns.length === 1 ? 'only ' : ''}the ${new Intl.ListFormat('en-GB').format(nouns)} changed`
}
