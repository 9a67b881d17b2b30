import { expect, test } from 'vitest'
import { makeTenant } from '@/lib/testing/make'
import { withServer } from '@/lib/testing/test-server'
import { DESTROYS } from '@/lib/testing/tool-arguments'
import { exportTools } from './export-tools'

withServer()

test('an export holds the whole filtered result, with formula-like text kept as text', async () => {
  const { reviewer, create } = await makeTenant()
  await (await makeTenant()).create({ annotations: DESTROYS })
  await create({ name: 'harmless' })
  await create({ name: 'first', annotations: DESTROYS, title: '=HYPERLINK("x")', description: '@SUM(A1);+1' })
  await create({ name: 'second', annotations: DESTROYS, title: '\t-2' })

  const filters = { destructiveHint: 'true', limit: '1' }
  const json = await (await exportTools(reviewer, { ...filters, format: 'json' })).json()
  expect(json).toMatchObject([{ name: 'first', title: '=HYPERLINK("x")' }, { name: 'second' }])
  const csv = await (await exportTools(reviewer, filters)).text()
  expect(csv.trim().split('\r\n')).toHaveLength(3)
  for (const cell of [`"'=HYPERLINK(""x"")"`, `"'@SUM(A1);+1"`, `"'\t-2"`]) expect(csv).toContain(cell)
  expect(await (await exportTools(reviewer, { q: 'nothing-has-this', format: 'json' })).json()).toEqual([])
})
