import fc from 'fast-check'
import { expect, test } from 'vitest'
import { toolArguments } from '@/lib/testing/tool-arguments'
import { checkCompiles } from './check-compiles'
import { compileSchema } from './compile-schema'
import { describeFaults } from './fault'
import { hashDefinition } from './hash-definition'
import { readCreation } from './read-creation'

const nested = (levels: number): object => (levels === 0 ? {} : { not: nested(levels - 1) })
const withSchema = (more: object) => ({ zodSchemaString: undefined, inputSchema: { type: 'object', ...more } })

test.each([
  [{ description: 'half a pair \ud83d' }, 'description: Holds half of a surrogate pair'],
  [{ description: 'x'.repeat(65 * 1024) }, 'limit of 64 KiB'],
  [{ constructor: 'x' }, 'constructor: There is no such field'],
  [{ handlerFunction: 'async () => {\n  return 1' }, '(line 2, column 11): The source ends before the function does'],
  ...['https://a.example', 'a.example/v1', 'A.example', '*.example', 'a.example:443', 'a.example:80', 'a b'].map(
    (host) => [{ hosts: ['a.example', 'a.example:8443', '[::1]:81', host] }, 'hosts.3: Give one host'],
  ),
  [{ handlerSha256: 'ab' }, 'hashes to'],
  [{ zodSchemaString: 'z.object({ a: z.string().regex(/(?=a)b/) })' }, 'cannot look ahead'],
  [
    { outputSchema: { type: 'object', properties: { a: { $ref: '#/$defs/gone' } } } },
    'outputSchema: The schema cannot',
  ],
  [withSchema({ maximum: Number.POSITIVE_INFINITY }), 'too large'],
  [withSchema({ properties: { a: true } }), 'clients reject'],
  [withSchema({ required: 'a' }), 'clients reject'],
  [withSchema({ properties: { a: { type: 'text' } } }), 'cannot be used'],
  [withSchema({ properties: { a: { $async: true } } }), '$async'],
  [withSchema(nested(70)), '64 levels'],
])('refuses case %#, naming the cause', (overrides, cause) => {
  const reading = readCreation(toolArguments(overrides))
  expect('faults' in reading && describeFaults(reading.faults)).toContain(cause)
})

test('any JSON in any field gives faults, or a definition that can be hashed', () => {
  const field = fc.constantFrom(...Object.keys(toolArguments()), 'inputSchema', 'outputSchema', 'hosts', 'title')
  const outcome = (name: string, value: unknown) => {
    const reading = readCreation(toolArguments({ [name]: value }))
    return 'faults' in reading ? reading.faults.length > 0 : hashDefinition(reading.definition).length === 64
  }
  fc.assert(fc.property(field, fc.jsonValue({ stringUnit: 'binary' }), outcome), { seed: 1, numRuns: 300 })
})

test('a schema that skips compiling would have compiled', () => {
  const keyword = fc.constantFrom(
    ...'type enum pattern format items required minimum properties anyOf default const'.split(' '),
  )
  const { schema } = fc.letrec((tie) => ({
    value: fc.oneof(
      fc.constantFrom('string', 'date', '(', 1, true, null, [], ['a'], {}),
      tie('schema'),
      fc.tuple(tie('schema')),
    ),
    schema: fc.dictionary(keyword, tie('value'), { maxKeys: 2, noNullPrototype: true }),
  }))
  const agrees = (given) => checkCompiles('inputSchema', given).length > 0 || Boolean(compileSchema(given))
  fc.assert(fc.property(schema, agrees), { seed: 1, numRuns: 300 })
})
