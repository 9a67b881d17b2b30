import fs from 'node:fs'
import path from 'node:path'
import { countersign } from '@/lib/testing/countersign'
import { scratchStorage } from '@/lib/testing/scratch'
import { expect, expectAccessible, test, visit } from './support/browser'
import { type Rest, signIn } from './support/rest'
import { ADMIN, type RunningServer, runServer } from './support/running-server'
import { callOnce, setUpAcme } from './support/workload'

const HOSTILE = '<img src=x onerror=alert(1)>'

let server: RunningServer
let admin: Rest

test.beforeAll(async () => {
  server = await runServer()
  admin = await signIn(server.url)
  const token = await setUpAcme(server.url, admin)
  for (const id of [HOSTILE, HOSTILE]) await callOnce(server.url, token, 'add_note', { id })
  await callOnce(server.url, token, 'no_such_tool')
  for (let calls = 0; calls < 50; calls++) await callOnce(server.url, token, 'find_notes')
})
test.afterAll(() => server.stop())

test('from a call to its arguments, its approver and the code that ran', async ({ openPage }) => {
  const page = await openPage(server.url)
  const events = page.getByRole('list', { name: 'Events' }).getByRole('listitem')
  await visit(page, '/audit')
  await expect(events).toHaveCount(50)
  await expect(page.getByRole('textbox', { name: 'Actor' })).toBeEmpty()
  await page.getByRole('link', { name: 'Older' }).click()
  await expect(events.last()).toContainText('Instance #1')
  await expectAccessible(page)

  await page.getByLabel('Outcome').selectOption('Succeeded')
  await expect(page).toHaveURL(/\/audit\?outcome=ok$/)
  await page.getByLabel('Tool', { exact: true }).fill('add_note')
  await page.keyboard.press('Enter')
  await expect(events).toHaveCount(1)
  await expect(events).toContainText(/Token “agent” called add_note \(\w{8}\): it succeeded/)

  await events.getByRole('button', { name: /acme #/ }).click()
  await page.getByLabel('Why do you need the arguments?').fill('Ticket 7')
  await page.getByRole('button', { name: 'Reveal arguments' }).click()
  await expect(page.getByRole('region', { name: 'Arguments' })).toContainText(HOSTILE)
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  expect((await admin('GET', '/api/v1/audit/search?limit=1')).items[0].sentence).toMatch(/revealed .*Ticket 7/)

  await events.getByRole('link', { name: `approved by ${ADMIN.email}` }).click()
  await expect(page).toHaveURL(/\/tools\/[\w-]+\?revision=[0-9a-f]{64}$/)
  await expect(page.getByRole('main')).toContainText("ctx.data.insert('notes'")

  await visit(page, '/audit?from=yesterday')
  await expect(page.getByRole('main')).toContainText('Give a day or a time')
})

test('the evidence report is on screen, in print and as JSON', async ({ openPage }) => {
  const page = await openPage(server.url)
  await visit(page, '/audit/report')
  await expect(page.getByRole('article')).toContainText('2 callable tools under 2 approvals, 52 calls and 1 refusal')
  await expect(page.getByRole('row', { name: 'add_note' })).toContainText(ADMIN.email)
  await expectAccessible(page)
  const json = await admin('GET', (await page.getByRole('link', { name: 'JSON' }).getAttribute('href'))!)
  expect(json.callable[0]).toMatchObject({ tool: 'add_note', calls: { ok: 1, error: 1 } })
  await page.emulateMedia({ media: 'print' })
  await expect(page.getByRole('button', { name: 'Print' })).toBeHidden()
  await expect(page.getByRole('article')).toBeVisible()
})

test('an export is downloaded, verified and pruned', async ({ openPage }) => {
  const page = await openPage(server.url)
  const acme = page.getByRole('row', { name: 'acme' })
  const save = async (link: ReturnType<typeof page.locator>) =>
    (await Promise.all([page.waitForEvent('download'), link.click()]))[0].path()
  await visit(page, '/audit/logs')
  const key = await save(page.getByRole('link', { name: 'Public key' }))
  await acme.getByRole('button', { name: 'Export a range…' }).click()
  await page.getByLabel('Through').selectOption({ index: 1 })
  await expectAccessible(page)
  const exported = await save(page.getByRole('dialog').getByRole('link', { name: 'Export' }))
  await page.keyboard.press('Escape')
  expect(await countersign(['verify', exported, '--key', key])).toMatchObject({ code: 0 })

  await acme.getByRole('button', { name: 'Prune…' }).click()
  await page.getByLabel('The export').setInputFiles(exported)
  await page.getByRole('button', { name: 'Prune these events' }).click()
  await expect(page.getByText(/Pruned events 1 to \d+/)).toBeVisible()
  await acme.getByRole('button', { name: 'Verify now' }).click()
  await expect(acme).toContainText('Verified just now')
  const rest = await save(acme.getByRole('link', { name: 'Export' }))
  expect(await countersign(['verify', rest, '--key', key, '--checkpoint', exported])).toMatchObject({ code: 0 })
})

test('a database that is behind its checkpoints raises the alarm on every screen', async ({ openPage }) => {
  const storage = await scratchStorage()
  await admin.raw('GET', '/api/v1/tenants/acme/audit/export')
  for (const name of ['secret', 'checkpoints.jsonl'])
    fs.copyFileSync(path.join(server.storage.dataDir, name), path.join(storage.dataDir, name))
  const emptied = await runServer({ storage, env: { COUNTERSIGN_CHECKPOINT_SECONDS: '0.2' } })
  try {
    await expect.poll(emptied.output).toContain('AUDIT ALARM in acme: The whole log is gone')
    const page = await openPage(emptied.url)
    await visit(page, '/tools')
    await page.getByRole('alert').filter({ hasText: 'The audit log does not check out' }).getByRole('link').click()
    await expect(page.getByRole('main')).toContainText('The whole log is gone')
    await expectAccessible(page)
  } finally {
    await emptied.stop()
    await storage.remove()
  }
})
