import { expect, test } from 'vitest'
import { judge } from '@/lib/analysis/judge'
import { prepareRevision } from '@/lib/catalog/prepare-revision'
import { FIELD_LABELS } from '@/lib/definition/changed-fields'
import type { Definition } from '@/lib/definition/definition'
import type { RevisionView } from '@/lib/review/get-review'
import { compareRevisions } from './compare-revisions'

const taking = (description: string) => ({ type: 'object', properties: { id: { description } } })
function revision(edit: object) {
  const definition = { name: 'a', inputSchema: taking('An id'), ...edit }
  return prepareRevision(definition, judge(definition)) as unknown as RevisionView
}

const EDITS: Required<Definition> = {
  name: 'novel',
  title: 'novel',
  description: 'novel',
  inputSchema: taking('novel'),
  outputSchema: taking('novel'),
  annotations: { title: 'novel' },
  icons: [{ src: 'novel' }],
  _meta: { note: 'novel' },
  annotationJustifications: { openWorldHint: 'novel' },
  submittedHints: { openWorldHint: true },
  zodSchemaString: 'novel',
  handlerFunction: '() => "novel"',
  collections: ['novel'],
  hosts: ['novel'],
  credentials: ['novel'],
  upstream: 'novel',
}

test.each(Object.keys(FIELD_LABELS))('a change to %s alone shows in the diff', (field) => {
  const { fields } = compareRevisions(revision({}), revision({ [field]: EDITS[field] }))
  expect(fields).toHaveLength(1)
  expect(JSON.stringify(fields)).toContain(field === 'submittedHints' ? 'openWorldHint' : 'novel')
})
