import { expect, test } from 'vitest'
import { checkCompiles } from './check-compiles'
import { compileSchema } from './compile-schema'

const holding = (value: object) => ({ type: 'object', properties: { value } })
const fields = (count: number, make: (n: number) => object) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`field${n}`, make(n)]))

const OLDER = [
  [{ enum: ['a', null], nullable: true }, null, 'b'],
  [{ minimum: 0, exclusiveMinimum: true, maximum: 1, exclusiveMaximum: false }, 1, 0],
  [{ id: 'value', type: 'string' }, 'a', 1],
  [{ items: [{ type: 'string' }], additionalItems: false }, ['a'], ['a', 'b']],
  [{ properties: { id: { required: true }, other: { required: false } } }, { id: 1 }, { other: 1 }],
] as const

test.each([
  ...OLDER,
  [{ type: 'string', nullable: true }, null, 1],
  [{ multipleOf: 0.01 }, 19.99, 19.999],
  [{ multipleOf: 0.01 }, 123_456_789.07, 123_456_789.071],
  [{ multipleOf: 1e12 }, 3e12, 3e12 + 1],
  [{ format: 'uri' }, 'https://example.com/Köln?ids[]=1', 'example.com'],
])('%j admits %j and not %j', (schema, good, bad) => {
  const validate = compileSchema(holding(schema))
  expect([validate({ value: good }), validate({ value: bad })]).toEqual([true, false])
})

test.each(OLDER)('a stored tool may not use the older spelling %j', (schema) => {
  expect(checkCompiles('inputSchema', holding(schema))).toHaveLength(1)
})

test('a definition is compiled once, however often it is referred to', () => {
  const sizeAt = (count: number) =>
    String(
      compileSchema({
        $defs: { shared: { properties: fields(count, () => ({ type: 'string' })) } },
        properties: fields(count, () => ({ $ref: '#/$defs/shared' })),
      }),
    ).length
  expect(sizeAt(40)).toBeLessThan(3 * sizeAt(20))
})

test('patterns that are huge once written out are refused at a limit, unless they may backtrack', () => {
  const schema = { properties: fields(150, (n) => ({ pattern: `^(a{1,30}${n}){1,30}$` })) }
  expect(checkCompiles('inputSchema', schema)).toMatchObject([{ message: expect.stringContaining('200,000 steps') }])
  const validate = compileSchema(schema, { backtracking: true })
  expect([validate({ field149: 'a149' }), validate({ field149: 'a' })]).toEqual([true, false])
})
