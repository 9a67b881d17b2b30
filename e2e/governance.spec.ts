import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { toolArguments } from '@/lib/testing/tool-arguments'
import { expect, expectAccessible, test, visit } from './support/browser'
import { type Rest, signIn, withToken } from './support/rest'
import { type RunningServer, runServer } from './support/running-server'

const METRICS_TOKEN = 'a-token-for-the-scraper'

let server: RunningServer
let admin: Rest

test.beforeAll(async () => {
  server = await runServer({
    env: { COUNTERSIGN_PRIVATE_HOSTS: '127.0.0.1', COUNTERSIGN_METRICS_TOKEN: METRICS_TOKEN },
  })
  admin = await signIn(server.url)
})
test.afterAll(() => server.stop())

async function tenantWithLiveTool(slug: string) {
  await admin('POST', '/api/v1/tenants', { slug, name: slug })
  const { token } = await admin('POST', `/api/v1/tenants/${slug}/tokens`, { name: 'agent', scopes: ['author'] })
  const { id, hash } = await withToken(server.url, token)('POST', `/api/v1/tenants/${slug}/tools`, toolArguments())
  return admin('POST', `/api/v1/tools/${id}/reviews`, { hash, decision: 'approve' })
}

test('the policy form shows what a rule would take out of service before it is saved', async ({ openPage }) => {
  const { id } = await tenantWithLiveTool('policed')
  const page = await openPage(server.url)
  await visit(page, '/settings/policy?tenant=policed')
  await page.getByLabel('Forbidden collections').fill('notes')
  await page.getByRole('button', { name: 'Preview and save' }).click()
  await expect(page.getByRole('dialog')).toContainText('policed / get_note')
  await expectAccessible(page)
  expect((await admin('GET', `/api/v1/tools/${id}`)).serving).toBe(true)

  await page.getByRole('button', { name: 'Save policy' }).click()
  await expect(page.getByText('Saved the policy')).toBeVisible()
  expect((await admin('GET', `/api/v1/tools/${id}`)).serving).toBe(false)
  // What the form left alone goes on following the instance.
  await admin('PUT', '/api/v1/policy', { bulkMayApproveCritical: true })
  expect(await admin('GET', '/api/v1/tenants/policed/policy')).toMatchObject({
    forbiddenCollections: ['notes'],
    bulkMayApproveCritical: true,
  })
})

test('a webhook is added, tested and removed on its screen', async ({ openPage }) => {
  const signatures: unknown[] = []
  const receiver = createServer((request, response) =>
    response.end(void signatures.push(request.headers['webhook-signature'])),
  ).listen(0, '127.0.0.1')
  await once(receiver, 'listening')
  const page = await openPage(server.url)
  await visit(page, '/settings/webhooks')
  await page.getByRole('button', { name: 'Add webhook' }).click()
  await page.getByLabel('Name').fill('Security channel')
  await page.getByLabel('URL').fill(`http://127.0.0.1:${(receiver.address() as AddressInfo).port}/hook`)
  await page.getByRole('button', { name: 'Add', exact: true }).click()
  await expect(page.getByRole('dialog')).toContainText('whsec_')
  await page.getByRole('button', { name: 'Done' }).click()
  await page.getByRole('button', { name: 'Send a test' }).click()
  await expect(page.getByText('delivered', { exact: true })).toBeVisible()
  expect(signatures).toEqual([expect.stringMatching(/^v1,/)])
  await page.getByRole('button', { name: 'Remove' }).click()
  await page.getByRole('button', { name: 'Remove webhook' }).click()
  await expect(page.getByText('No webhooks')).toBeVisible()
  receiver.close()
})

test("the overview's bars lead to their rows", async ({ openPage }) => {
  await tenantWithLiveTool('charted')
  const page = await openPage(server.url)
  await visit(page, '/overview?tenant=charted')
  await page.locator('section', { hasText: 'nobody calls them' }).getByRole('link', { name: 'low 1' }).click()
  await expect(page).toHaveURL(/\/tools\?idle=true/)
  await expect(page.getByRole('link', { name: 'get_note' })).toHaveCount(1)
})

test('metrics need their own token, and the OpenAPI document describes the routes', async () => {
  expect((await admin.raw('GET', '/metrics')).status).toBe(401)
  const scraped = await withToken(server.url, METRICS_TOKEN).raw('GET', '/metrics')
  expect(await scraped.text()).toMatch(/countersign_tools\{status="approved"\} \d/)
  const { paths } = await (await fetch(`${server.url}/api/v1/openapi.json`)).json()
  expect(
    paths['/api/v1/tenants/{tenant}/tools'].post.requestBody.content['application/json'].schema.required,
  ).toContain('handlerFunction')
  expect(paths['/api/v1/tools'].get.parameters.map(({ name }) => name)).toContain('destructiveHint')
})

test('bad configuration is named at start', async () => {
  await expect(
    runServer({ storage: server.storage, env: { COUNTERSIGN_SECRET: 'short', COUNTERSIGN_URL: 'example.com' } }),
  ).rejects.toThrow(/COUNTERSIGN_URL: Use an http.*\nCOUNTERSIGN_SECRET: Use at least 32/)
})
