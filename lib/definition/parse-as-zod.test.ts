import { expect, test } from 'vitest'
import { z } from 'zod'
import { checkArguments } from '@/lib/calls/check-arguments'

const [a, b] = [z.object({ a: z.number(), n: z.number().default(1) }), z.object({ b: z.number() })]
const given = { a: 1, b: 2, role: 'admin' }

test.each<[z.ZodType, unknown]>([
  [a, given],
  [a.loose(), given],
  [a.nullable(), given],
  [z.any(), given],
  [z.union([z.object({ c: z.string() }), b, a]), given],
  [a.and(b), given],
  [z.array(a), [given]],
  [z.tuple([a]).rest(b), [given, given]],
  [z.record(z.string(), b), { key: given }],
])('a handler gets what zod would give it, case %#', (field, value) => {
  const schema = z.object({ value: field })
  const inputSchema = z.toJSONSchema(schema, { io: 'input' })
  const args = { value, role: 'admin' }
  const checked = checkArguments({ name: 'a', handlerFunction: '() => 1', zodSchemaString: 'z', inputSchema }, args)
  expect(checked).toEqual({ args: schema.parse(args), text: JSON.stringify(args) })
})
