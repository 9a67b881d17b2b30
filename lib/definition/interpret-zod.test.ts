import { expect, test } from 'vitest'
import { toolArguments } from '@/lib/testing/tool-arguments'
import { interpretZod } from './interpret-zod'
import { readCreation } from './read-creation'

const schemaOf = (source: string) => {
  const result = interpretZod(source)
  if ('faults' in result) throw new Error(result.faults[0]?.message)
  return result.schema
}
const faultOf = (source: string) => {
  const result = interpretZod(source)
  return 'faults' in result ? result.faults[0] : null
}

test.each([
  'z.object({ id: z.string() });\r\n',
  '{ id: z.string() }',
  '// The arguments\n{ "id": z.string(), };',
  '({ id: z.string("Give an id") }) // done',
  "import { z } from 'zod'\nexport const schema = z.object({ id: z.string({ required_error: 'Give one' }) })",
  'const id = z.string()\nexport default z.object({ id })',
  'const base = z.object({ id: z.string() }); z.object({ ...base.shape })',
  'z.object({ id: z.string(), more: z.number() }).pick({ id: true })',
  'z.object({}).merge(z.object({ id: z.string().optional() })).required()',
])('reads %j as the plain spelling', (source) => {
  expect(schemaOf(source)).toEqual(schemaOf('z.object({ id: z.string() })'))
})

test.each([
  ["z.string().meta({ description: 'An id', examples: ['a'] })", { description: 'An id', examples: ['a'] }],
  ["z.string({ description: 'An id' })", { description: 'An id' }],
  ["z.string().describe('An ' + `id of ${2 * 4}, as const`)", { description: 'An id of 8, as const' }],
  ["z.enum(['a', 'b'] as const).default('a')", { enum: ['a', 'b'], default: 'a' }],
  ["z.nativeEnum({ A: 'a' })", { enum: ['a'] }],
  ["z.string().regex(new RegExp('^a+$'))", { pattern: '^a+$' }],
  ['z.number().int().min(-1).max(60 * 60)', { type: 'integer', minimum: -1, maximum: 3600 }],
  ['z.record(z.number())', { additionalProperties: { type: 'number' } }],
  ['z.string().datetime({ offset: true })', { format: 'date-time' }],
  ['z.string().email().max(9)', { format: 'email', maxLength: 9 }],
  ['z.array(z.uuid()).nonempty()', { minItems: 1, items: { format: 'uuid' } }],
  ['z.tuple([z.string(), z.number()])', { minItems: 2, maxItems: 2 }],
])('keeps all of %s, and can validate with it', (field, expected) => {
  const reading = readCreation(toolArguments({ zodSchemaString: `z.object({ a: ${field} })` }))
  expect(reading).toMatchObject({ definition: { inputSchema: { properties: { a: expected } } } })
})

test('a union of objects gets the root type that clients need', () => {
  const source = "z.discriminatedUnion('k', [z.object({ k: z.literal('a') }), z.object({ k: z.literal('b') })])"
  expect(schemaOf(source)).toMatchObject({ type: 'object', oneOf: [{}, {}] })
})

test.each([
  ['z.string().refine((text) => text.length > 1)', '.refine() cannot be expressed'],
  ['z.string().trim()', 'in the handler'],
  ['z.coerce.number()', 'Drop `coerce`'],
  ['z.number({ coerce: true })', 'would lose'],
  ['z.url({ protocol: /^https$/ })', 'would lose'],
  ['z.date()', 'z.iso.datetime()'],
  ['z.string().regex(/a/i)', 'flags'],
  ['z.string().default(() => "now")', 'a constant value'],
  ["z.string().meta({ type: 'number' })", 'only title'],
  ["z.string().min('3')", 'needs a number'],
  ['z.string().optional().min(1)', 'before any .optional()'],
  ["'string'", 'object of zod schemas'],
  ['z.string', 'Call it'],
  ['z.string(), a: z.number()', 'given twice'],
  ['z.string(), __proto__: z.string()', '__proto__'],
  ['Missing', 'Missing is not defined'],
  ["z.string().constructor('return 1')", 'cannot be expressed'],
  ['process.exit()', 'process is not defined'],
])('refuses %s, which would be lost or run', (field, message) => {
  expect(faultOf(`z.object({ a: ${field} })`)?.message).toContain(message)
})

test('a fault has its line and column', () => {
  expect(faultOf('z.object({\n  a: z.string().trim(),\n})')).toMatchObject({ line: 2, column: 17 })
  expect(faultOf('{ a: z.date() }')).toMatchObject({ line: 1, column: 8 })
  expect(faultOf('z.object({\n  a: ,\n})')).toMatchObject({ line: 2, column: 6 })
  expect(faultOf('z.string()')?.message).toContain('must be an object')
  expect(faultOf('')?.message).toContain('not a zod schema')
})

test('every refused field is named at once', () => {
  const source = 'z.object({\n  a: z.string().trim().min(1),\n  b: z.object({ c: z.date() }),\n}).refine(Boolean)'
  expect(interpretZod(source)).toMatchObject({ faults: [{ line: 2 }, { line: 3 }, { line: 4 }] })
})

const doubling = (first: string, next: (name: string) => string) =>
  `const a0 = ${first}\n${Array.from({ length: 60 }, (_, n) => `const a${n + 1} = ${next(`a${n}`)}`).join('\n')}`
const manyFields = Array.from({ length: 2000 }, (_, n) => `f${n}: z.null()`).join()

test.each([
  ['doubling schemas', doubling('z.string()', (a) => `z.object({ x: ${a}, y: ${a} })`)],
  ['doubling text', doubling("'ab'", (a) => `${a} + ${a}`)],
  ['a long chain', `z.object({ a: z.string()${'.min(1)'.repeat(5000)} })`],
  ['many copies of many fields', `z.object({${manyFields}})${'.partial()'.repeat(150)}`],
])('%s are refused at a limit', (_, source) => {
  expect(faultOf(source)?.message).toContain('limit')
})
