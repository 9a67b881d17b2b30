import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, test } from '@playwright/test'
import { ROOT } from '@/lib/testing/scratch'

test('the worked example shows each of its steps', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, ['examples/walkthrough.mjs'], { cwd: ROOT })
  const [, attached, approved, readOnly, changed] = stdout.split(/^\d\. /m) as string[]

  expect(attached!.match(/waits: new/g)).toHaveLength(4)
  expect(attached).toContain('sees: no tools')
  expect(attached!.match(/refused/g)).toHaveLength(4)

  expect(approved).toContain('sees: annotate_scroll, borrow_scroll, read_scroll, search_catalog')
  expect(approved).toContain('borrow_scroll: {"lent":"On the Tides","to":"Ada"}')
  expect(approved).not.toContain('refused')

  expect(readOnly).toContain('sees: read_scroll, search_catalog\n')
  expect(readOnly).toContain('Compare with the table of stars.')
  expect(readOnly).toContain('borrow_scroll: refused')

  expect(changed).toContain('read_scroll waits: changed')
  expect(changed).toContain('high finding')
  expect(changed).toContain('sees: search_catalog\n')
  expect(changed).toContain('read_scroll: refused')
})
