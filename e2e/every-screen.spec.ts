import { readdirSync } from 'node:fs'
import path from 'node:path'
import { ROOT } from '@/lib/testing/scratch'
import { expect, expectAccessible, expectUnbroken, test, visit } from './support/browser'
import { invite } from './support/people'
import { type Rest, signIn } from './support/rest'
import { type RunningServer, runServer } from './support/running-server'

/** The routes of one group, read from the folder so that no screen can be left out. */
function routesOf(group: string): string[] {
  return readdirSync(path.join(ROOT, 'app', group), { recursive: true, encoding: 'utf8' })
    .filter((file) => path.basename(file) === 'page.tsx')
    .map((file) => `/${file.split(path.sep).slice(0, -1).join('/')}`)
}

const catalog = (description: string) => ({
  tools: [{ name: 'find_page', description, inputSchema: { type: 'object', properties: { q: { type: 'string' } } } }],
})

let server: RunningServer
let admin: Rest
test.describe.configure({ timeout: 300_000 })
test.beforeAll(async () => {
  server = await runServer()
  admin = await signIn(server.url)
})
test.afterAll(() => server.stop())

test('the first-run page loads the examples, and every screen is then accessible and unbroken', async ({
  openPage,
}) => {
  const page = await openPage(server.url)
  async function check() {
    await expect(page.locator('title')).toHaveCount(1)
    await expectUnbroken(page)
    await expectAccessible(page)
  }
  await visit(page, '/')
  await check()
  await page.getByRole('button', { name: 'Load the examples' }).click()
  await expect(page.getByRole('list', { name: 'Waiting tools' })).toBeVisible({ timeout: 60_000 })

  const [{ id, tenant }] = (await admin('GET', '/api/v1/tools?verdict=contradicted&status=quarantined')).items
  for (const description of ['Finds a page by its title.', 'Finds any page by its text.']) {
    await admin('POST', `/api/v1/tenants/${tenant}/imports?source=wiki`, catalog(description))
  }
  const [imported] = (await admin('GET', '/api/v1/tools?source=wiki')).items
  const values = { id, tenant, source: 'wiki' }
  for (const route of routesOf('(dashboard)')) {
    await test.step(route, async () => {
      await visit(
        page,
        route.replace(/\[(\w+)\]/g, (_, name) => values[name]),
      )
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible()
      await check()
    })
  }

  for (const tool of [id, imported.id]) {
    await visit(page, `/tools/${tool}`)
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click()
      await check()
    }
  }
  await visit(page, '/tools/missing')
  await expect(page.getByRole('heading', { name: 'Not found' })).toBeVisible()
  await check()
})

test('so is every screen before sign-in', async ({ openPage }) => {
  const page = await openPage(server.url, null)
  const { link } = await invite(admin, 'new@example.com', 'reviewer')
  for (const address of [...routesOf('(entry)'), link]) {
    await page.goto(address)
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible()
    await expectUnbroken(page)
    await expectAccessible(page)
  }
})

test('the window is never without a title on the way between screens', async ({ openPage }) => {
  const page = await openPage(server.url)
  await visit(page, '/')
  const titles = await page.evaluateHandle(() => {
    const seen = new Set<string>()
    new MutationObserver(() => seen.add(document.title)).observe(document, { childList: true, subtree: true })
    return seen
  })
  for (const name of ['Catalog', 'Audit', 'Sources', 'Overview']) {
    await page.getByRole('navigation').getByRole('link', { name, exact: true }).click()
    await expect(page).toHaveTitle(`${name} · Countersign`)
  }
  expect(await titles.evaluate((seen) => [...seen])).not.toContain('')
})

test('the choice of light or dark outlasts a reload', async ({ openPage }) => {
  const page = await openPage(server.url)
  await visit(page, '/')
  await page.getByRole('button', { name: 'Switch between light and dark' }).click()
  await page.reload()
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark')
})
