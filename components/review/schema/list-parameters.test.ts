import { expect, test } from 'vitest'
import { listParameters } from './list-parameters'

test('descriptions are listed from nested objects, lists, branches and definitions', () => {
  const { parameters, complete } = listParameters({
    required: ['files'],
    properties: {
      files: { type: 'array', items: { type: 'object', properties: { path: { type: 'string', description: 'A' } } } },
      mode: { anyOf: [{ type: 'string', enum: ['fast'], description: 'B' }, { type: 'null' }] },
      owner: { $ref: '#/$defs/owner' },
      anything: true,
    },
    $defs: { owner: { type: 'string', description: 'C' } },
  })
  expect(complete).toBe(true)
  expect(parameters.map(Object.values)).toEqual([
    ['files', 'list of object', true, null, []],
    ['files[].path', 'string', false, 'A', []],
    ['mode', 'string or null', false, 'B', ['enum: ["fast"]']],
    ['owner', '#/$defs/owner', false, null, []],
    ['anything', 'any', false, null, []],
    ['#/$defs/owner', 'string', false, 'C', []],
  ])
})

test('a list that is cut short says so', () => {
  const properties = Object.fromEntries(Array.from({ length: 301 }, (_, at) => [`p${at}`, {}]))
  expect(listParameters({ properties }).complete).toBe(false)
})
