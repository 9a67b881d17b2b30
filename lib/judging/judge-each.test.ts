import { expect, test } from 'vitest'
import { readLabelled } from '@/lib/analysis/effects/fixtures/read-labelled'
import { judge } from '@/lib/analysis/judge'
import { take } from '@/lib/runtime/take'
import { ROOT } from '@/lib/testing/scratch'
import { judgeEach } from './judge-each'

const host = { root: ROOT, spareCores: 0 }
const cases = readLabelled('handlers.json').flatMap(({ name, handlerFunction }) => [
  { servedName: name, definition: { name, inputSchema: {}, annotations: { readOnlyHint: true }, handlerFunction } },
  { servedName: null, definition: { name, inputSchema: JSON.parse('{"properties":{"__proto__":{}}}') } },
])

test('threads give each case the report that it gets here, in order, however the caller takes them', async () => {
  const judging = judgeEach(cases, host)
  const judged = [...(await take(judging, 0)), ...(await take(judging, 41)), ...(await take(judging))]
  expect(judged).toEqual(cases.map((one) => [one, judge(one.definition, one.servedName)]))
})

test('a case that cannot be judged fails its own list alone', async () => {
  const broken = [...cases.slice(0, 50), { servedName: null, definition: { name: 7 } as never }]
  const [failed, other] = await Promise.allSettled([broken, cases].map((list) => take(judgeEach(list, host))))
  expect(failed).toMatchObject({ status: 'rejected', reason: expect.any(TypeError) })
  expect(other).toMatchObject({ value: { length: cases.length } })
})
