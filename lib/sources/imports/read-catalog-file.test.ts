import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseJsonValues } from './parse-json-values'
import { readCatalogFile } from './read-catalog-file'

const tools = [
  { name: 'café', description: 'Reads https://a.test/*, } and ,] // too.', inputSchema: { type: 'object' } },
  { name: 'b', inputSchema: { type: 'object', required: [] } },
]
const json = (value: unknown, indent?: string) => JSON.stringify(value, null, indent)
const reply = (result: unknown) => json({ jsonrpc: '2.0', id: 1, result })
const read = (text: string | Buffer) => readCatalogFile(Buffer.from(text))

test.each(
  Object.entries({
    'a result': json({ tools }),
    'a reply': reply({ tools }),
    'an array': json(tools),
    'a manifest': json({ name: 'server', version: '1', tools }),
    'JSON Lines': `${tools.map((tool) => json(tool)).join('\r\n')}\r\n\r\n`,
    'a saved session': [
      reply({ capabilities: { tools: {} } }),
      reply({ tools: [tools[0]], nextCursor: '' }),
      reply({ tools: [tools[1]] }),
    ].join('\n'),
    'a Windows file': `\ufeff${json({ tools }, '\t').replaceAll('\n', '\r\n')}`,
    'comments and old Mac line ends': `// Tools\r[ /* one */ ${json(tools[0])}, // two\r${json(tools[1])} ] // end`,
    'trailing commas': `{ "tools": [${tools.map((tool) => `${json(tool)},`).join('')} /* more */ ], }`,
  }),
)('finds the same tools in %s', async (_, text) => {
  expect(await read(text)).toEqual({ tools, complete: true })
})

test('one tool alone, or one page of several, is not the whole list', async () => {
  expect(await read(json(tools[0]))).toEqual({ tools: [tools[0]], complete: false })
  expect(await read(json({ tools, nextCursor: 'more' }))).toEqual({ tools, complete: false })
})

test("a package's manifest may leave out schemas", async () => {
  expect(await read(json({ name: 'package', tools: [{ name: 'a', description: 'Does a.' }] }))).toMatchObject({
    tools: [{ name: 'a', inputSchema: { type: 'object' } }],
  })
})

test.each([
  [' \n', 'it is empty'],
  ['[]', 'not a catalog'],
  ['[{ "name": "Ada", "age": 36 }]', 'not a catalog'],
  ['{ "name": "package", "description": "A package.json" }', 'not a catalog'],
  ['{ "tools": ["hammer"] }', 'not a catalog'],
  ['{ "jsonrpc": "2.0", "id": 1, "error": { "code": -32601 } }', 'JSON-RPC error'],
  ['<html>', 'line 1, column 1'],
  ['{ "tools": [\n  { "name": "a" "b" }] }', '(line 2, column 17): comma expected'],
  ['{ "tools": [,] }', 'not valid JSON'],
  [json({ tools }).slice(0, -2), 'cut short'],
  [`${json(tools[0])}\n{ "name": \n`, 'line 3'],
  [Buffer.from(`\ufeff${json(tools)}`, 'utf16le'), 'not UTF-8'],
  [Buffer.from(json(tools), 'latin1'), 'not UTF-8'],
  [`[${'{},'.repeat(50_001)}{}]`, '50,000 tools'],
  ['['.repeat(300_000), 'Nested past'],
])('refuses file %# whole, with the cause', async (text, cause) => {
  await expect(read(text)).rejects.toThrow(cause)
})

test('any JSON reads as JSON.parse reads it', async () => {
  const same = async (text: string) => expect(await parseJsonValues(text)).toEqual([JSON.parse(text)])
  await fc.assert(
    fc.asyncProperty(fc.json({ stringUnit: 'binary' }), async (text) => void (await same(text))),
    { seed: 1 },
  )
  await same('{ "__proto__": { "a": 1 } }')
})
