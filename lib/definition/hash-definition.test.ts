import { expect, test } from 'vitest'
import { changedFields, FIELD_LABELS } from './changed-fields'
import type { Definition } from './definition'
import { hashDefinition } from './hash-definition'

const base: Definition = {
  name: 'find',
  inputSchema: {
    type: 'object',
    required: ['a', 'b'],
    properties: { a: { type: 'object', required: ['x', 'y'], default: { required: [1, 2] } } },
  },
}

test('the format is fixed', () => {
  expect(hashDefinition(base)).toMatchInlineSnapshot(
    `"013c17518cf6769f08add493d2c48ce83c3ed03c35f8b2f6c0734bceb82b43b6"`,
  )
})

test('the order of keys and of `required`, and defaults spelled out, are no change', () => {
  const noisy: Definition = {
    annotations: { readOnlyHint: false, destructiveHint: true, openWorldHint: true, idempotentHint: false },
    inputSchema: {
      properties: { a: { default: { required: [1, 2] }, required: ['y', 'x'], type: 'object' } },
      required: ['b', 'a'],
      type: 'object',
    },
    name: 'find',
  }
  expect(hashDefinition(noisy)).toBe(hashDefinition(base))
  expect(changedFields(base, noisy)).toEqual([])
})

test('the order of a list in a default is a change, even under the key `required`', () => {
  const other = JSON.parse(JSON.stringify(base).replace('[1,2]', '[2,1]'))
  expect(changedFields(base, other)).toEqual(['inputSchema'])
})

test.each(Object.keys(FIELD_LABELS))('%s is hashed, and named when it changes', (field) => {
  const values = {
    annotations: { destructiveHint: false },
    collections: ['x'],
    hosts: ['x'],
    credentials: ['x'],
    inputSchema: {},
    outputSchema: {},
  }
  const other = { ...base, [field]: values[field] ?? 'x' }
  expect(hashDefinition(other)).not.toBe(hashDefinition(base))
  expect(changedFields(base, other)).toEqual([field])
})
