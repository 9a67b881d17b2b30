import canonicalize from 'canonicalize'
import { CLAIM_LABELS } from '@/components/tool/claim-labels'
import { FIELD_LABELS, type Field } from '@/lib/definition/changed-fields'
import { CLAIMS, type Definition } from '@/lib/definition/definition'
import { withoutNoise } from '@/lib/definition/without-noise'
import { describeChanges } from '@/lib/review/describe-changes'
import type { RevisionView } from '@/lib/review/get-review'
import { layOutSource } from '../source/lay-out-source'
import { type Block, diffCode, diffProse, type Part } from './diff-text'

export type FieldDiff = { label: string } & ({ prose: Part[] } | { code: Block[] })
export type Comparison = {
  since: { number: number; hash: string }
  sentence: string
  widens: boolean
  fields: FieldDiff[]
}

export function compareRevisions(before: RevisionView, after: RevisionView): Comparison {
  const { fields, sentence, widens } = describeChanges(before, after)
  const [old, fresh] = [withoutNoise(before.definition), withoutNoise(after.definition)]
  return {
    since: { number: before.number, hash: before.hash },
    sentence,
    widens,
    fields: fields.flatMap((field) => diffField(field, old, fresh)),
  }
}

function diffField(field: Field, before: Definition, after: Definition): FieldDiff[] {
  const label = FIELD_LABELS[field]
  switch (field) {
    case 'name':
    case 'title':
    case 'description':
    case 'upstream':
      return [{ label, prose: diffProse(before[field] ?? '', after[field] ?? '') }]
    case 'annotationJustifications':
      return CLAIMS.filter((claim) => before[field]?.[claim] !== after[field]?.[claim]).map((claim) => ({
        label: `${CLAIM_LABELS[claim]} justification`,
        prose: diffProse(before[field]?.[claim] ?? '', after[field]?.[claim] ?? ''),
      }))
    case 'handlerFunction':
      return [{ label, code: diffCode(readable(before[field]), readable(after[field])) }]
    case 'zodSchemaString':
      return [{ label, code: diffCode(before[field] ?? '', after[field] ?? '') }]
    default:
      return [{ label, code: diffCode(sortedJson(before[field]), sortedJson(after[field])) }]
  }
}

/** As the source pane lays it out, so that a change to a minified handler is a change to one row. */
function readable(source = ''): string {
  return layOutSource(source)
    .map(({ indent, pieces }) => '  '.repeat(indent) + pieces.map(({ text }) => text).join(''))
    .join('\n')
}

function sortedJson(value: unknown): string {
  const canonical = canonicalize(value)
  return canonical === undefined ? '' : JSON.stringify(JSON.parse(canonical), null, 2)
}
