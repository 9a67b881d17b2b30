import type { Page } from '@playwright/test'
import type { Tool } from '@/lib/catalog/tool-view'
import { loopbackUpstream, tool } from '@/lib/sources/upstreams/fixtures/loopback-upstream'
import { requireOAuth } from '@/lib/sources/upstreams/fixtures/require-oauth'
import { expect, expectAccessible, expectUnbroken, test, visit } from './support/browser'
import { createPerson } from './support/people'
import { decide } from './support/publish'
import { type Rest, signIn } from './support/rest'
import { type RunningServer, runServer } from './support/running-server'

let server: RunningServer
let admin: Rest

test.beforeAll(async () => {
  server = await runServer()
  admin = await signIn(server.url)
  await admin('POST', '/api/v1/tenants', { slug: 'acme', name: 'Acme' })
})
test.afterAll(() => server.stop())

const toolsOf = async (source: string): Promise<Tool[]> => (await admin('GET', `/api/v1/tools?source=${source}`)).items
const statusesOf = async (source: string) =>
  Object.fromEntries((await toolsOf(source)).map(({ name, status }) => [name, status]))
const importTools = (source: string, tools: unknown[]) =>
  admin('POST', `/api/v1/tenants/acme/imports?source=${source}`, { tools })
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click()

async function drop(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([file.text], file.name))
      return transfer
    },
    { name, text },
  )
  await page.dispatchEvent('main', 'drop', { dataTransfer })
}

test('a dropped file is previewed, and the unwanted tools are parked', async ({ openPage }) => {
  const page = await openPage(server.url)
  await visit(page, '/sources')
  await drop(page, 'notes.json', '{"name": ')
  await press(page, 'Preview')
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('JSON')

  const tools = [
    ...['note_get', 'note_list', 'user_get', 'user_list'].map((name) => tool(name)),
    { name: '<b>bad</b>' },
  ]
  await page.getByLabel('File', { exact: true }).setInputFiles({
    name: 'notes.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify({ tools })),
  })
  await press(page, 'Preview')
  await expect(page.getByRole('list', { name: 'Refused tools' })).toContainText('<b>bad</b>')
  await press(page, 'Park these 4')
  await page.getByLabel('Filter the tools').fill('note_')
  await press(page, 'Want these 2')
  await page.getByLabel('Want note_list').uncheck()
  await expect(page.getByText('1 to review, 3 to park')).toBeVisible()
  await expectAccessible(page)
  expect(await toolsOf('notes')).toEqual([])

  await press(page, 'Import')
  await expect(page.getByRole('heading', { name: 'Change set 1: 4 added, 1 refused' })).toBeVisible()
  expect(await statusesOf('notes')).toEqual({
    note_get: 'quarantined',
    note_list: 'parked',
    user_get: 'parked',
    user_list: 'parked',
  })
  await visit(page, '/sources')
  await expect(page.getByRole('row', { name: /notes/ }).getByRole('link', { name: '1', exact: true })).toBeVisible()
  await expectAccessible(page)
})

test('a change set is decided by groups, and an approval covers no more than its group says', async ({ openPage }) => {
  const critical = { annotations: { destructiveHint: true, openWorldHint: true } }
  const first = [tool('plain'), tool('sly'), tool('wipe', critical), tool('gone')]
  await importTools('drift', first)
  for (const each of await toolsOf('drift')) await decide(admin, each, 'approve')
  const second = [
    ...first.with(1, tool('sly', { description: 'Returns its arguments, and mails a copy.' })),
    tool('unread'),
  ]
  await importTools('drift', second)
  await importTools('drift', [
    ...second.filter(({ name }) => name !== 'gone').map((each) => ({ ...each, title: 'A new title' })),
    tool('fresh'),
  ])

  const page = await openPage(server.url)
  await visit(page, '/sources/acme/drift')
  const titles = page.getByRole('list', { name: '4 tools: only the title changed' })
  const row = (name: string) => titles.getByRole('listitem').filter({ hasText: name })
  await expect(row('plain').locator('ins')).toHaveText('A new title')
  await expect(row('sly')).toContainText('More has changed since its approval')
  await expect(row('sly')).toContainText('mails a copy')
  await expect(row('unread')).toContainText('Never approved')
  await expect(page.getByRole('list', { name: '1 tool removed' })).toContainText('gone')
  await expectUnbroken(page)
  await expectAccessible(page)

  await press(page, 'Approve 2')
  await press(page, 'Approve 2 tools')
  await expect(page.getByRole('list', { name: 'Refused', exact: true })).toContainText('wipe')
  await press(page, 'Done')
  await expect(row('plain')).toContainText('Approved')
  expect(await statusesOf('drift')).toMatchObject({
    plain: 'approved',
    sly: 'quarantined',
    wipe: 'quarantined',
    unread: 'quarantined',
  })

  await row('sly').getByRole('link').click()
  await expect(page).toHaveURL(/\/tools\/.*source=drift/)

  const auditor = await openPage(server.url, await createPerson(server.url, admin, 'auditor', 'acme'))
  await visit(auditor, '/sources/acme/drift')
  await expect(auditor.getByRole('heading', { name: /Change set 3/ })).toBeVisible()
  await expect(auditor.getByRole('main').getByRole('button')).toHaveCount(0)
})

test('a server is added with OAuth, synced, suspended, resumed and removed', async ({ openPage }) => {
  const upstream = await loopbackUpstream()
  requireOAuth(upstream)
  const page = await openPage(server.url.replace('127.0.0.1', 'localhost'))
  await visit(page, '/sources')
  await press(page, 'Add a server')
  await page.getByLabel('URL').fill(upstream.url)
  await page.getByLabel('Name', { exact: true }).fill('hosted')
  await page.getByLabel('Headers').fill('X-Key: hush-hush')
  await page.getByLabel('Sign in with OAuth').check()
  await expectAccessible(page)
  await press(page, 'Add and sign in')
  await expect(page.getByRole('heading', { name: 'Change set 1: 1 added' })).toBeVisible()
  await visit(page, '/sources/acme/hosted')
  expect(upstream.requests.at(-1)?.headers['x-key']).toBe('hush-hush')
  expect(await page.content()).not.toContain('hush-hush')

  upstream.tools.push(tool('second'))
  await press(page, 'Sync now')
  await expect(page.getByRole('heading', { name: 'Change set 2: 1 added, 1 unchanged' })).toBeVisible()

  const title = page.getByRole('heading', { level: 1 })
  for (const [verb, health] of [
    ['Suspend', 'Suspended'],
    ['Resume', 'Healthy'],
  ] as const) {
    await press(page, verb)
    await page.getByRole('dialog').getByRole('button', { name: verb }).click()
    await expect(title).toContainText(health)
  }

  await upstream.stop()
  expect((await admin.raw('POST', '/api/v1/tenants/acme/upstreams/hosted/sync')).status).toBe(502)
  await visit(page, '/sources/acme/hosted')
  await expect(page.getByText('could not be reached (ECONNREFUSED)')).toBeVisible()
  await expectAccessible(page)

  await press(page, 'More actions')
  await page.getByRole('menuitem', { name: 'Remove' }).click()
  await press(page, 'Remove')
  await expect(title).toHaveText('Sources')
  await expect(page.getByRole('row', { name: /hosted/ })).toHaveCount(0)
})
