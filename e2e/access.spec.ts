import { execFileSync, spawnSync } from 'node:child_process'
import type { Page } from '@playwright/test'
import { freePort } from '@/lib/testing/scratch'
import { totp } from '@/lib/testing/totp'
import { expect, expectAccessible, test, visit } from './support/browser'
import { startIdentityProvider } from './support/identity-provider'
import { connectClient } from './support/mcp-clients'
import { createPerson } from './support/people'
import { signIn } from './support/rest'
import { BIN, type RunningServer, runServer } from './support/running-server'

test.describe.configure({ mode: 'serial' })

const ADA = { email: 'ada@example.com', password: 'the first admin of all' }

let server: RunningServer
let provider: Awaited<ReturnType<typeof startIdentityProvider>>

test.beforeAll(async () => {
  const port = await freePort()
  provider = await startIdentityProvider(`http://127.0.0.1:${port}`)
  const sso = { ...provider.env, COUNTERSIGN_OIDC_ROLES: 'security=reviewer@acme', COUNTERSIGN_OIDC_LABEL: 'Acme ID' }
  server = await runServer({ port, env: { COUNTERSIGN_ADMIN_EMAIL: '', COUNTERSIGN_ADMIN_PASSWORD: '', ...sso } })
})

test.afterAll(() => Promise.all([server.stop(), provider.close()]))

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click()
const shown = async (page: Page, name: string) => (await page.getByRole('figure', { name }).textContent())!
const linkIn = (text: string) => text.match(/http\S+\/setup\S+/)![0]

async function fill(page: Page, fields: Record<string, string>, button: string) {
  for (const [label, value] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).last().fill(value)
  await press(page, button)
}

test('the printed link makes the first admin, once', async ({ openPage }) => {
  const page = await openPage(server.url, null)
  await page.goto('/')
  await expect(page.getByText('There is no admin yet')).toBeVisible()
  await expectAccessible(page)

  await page.goto(linkIn(server.output()))
  await expectAccessible(page)
  await fill(page, { Name: 'Ada', Email: ADA.email, Password: ADA.password }, 'Create the account')
  await expect(page.getByRole('button', { name: 'Account: Ada' })).toBeVisible()
  await page.goto(linkIn(server.output()))
  await expect(page.getByText('This link has been used')).toBeVisible()
})

test('signing in returns to the page that was asked for, on localhost too', async ({ openPage }) => {
  const page = await openPage(server.url.replace('127.0.0.1', 'localhost'), null)
  await page.goto('/settings/tenants')
  await fill(page, { Email: ADA.email, Password: 'not the password' }, 'Sign in')
  await expect(page.getByText('the password is not right')).toBeVisible()
  await fill(page, { Password: ADA.password }, 'Sign in')
  await expect(page).toHaveURL('/settings/tenants')

  await visit(page, '/settings/tenants')
  await press(page, 'New tenant')
  await fill(page, { Name: 'Acme Billing', Slug: 'acme' }, 'Create')
  await press(page, 'Suspend: acme')
  await fill(page, { Note: 'A drill.' }, 'Suspend')
  await expect(page.getByText('Suspended', { exact: true })).toBeVisible()
  await expectAccessible(page)
  await press(page, 'Resume: acme')
  await press(page, 'Resume')
  await expect(page.getByRole('button', { name: 'Suspend: acme' })).toBeVisible()
})

test('a person is invited, makes a token, and is removed', async ({ openPage }) => {
  const admin = await openPage(server.url, ADA)
  await visit(admin, '/settings/members')
  await admin.getByLabel('Tenant', { exact: true }).selectOption('acme')
  await expect(admin).toHaveURL(/tenant=acme/)
  await press(admin, 'Invite')
  await fill(admin, { Email: 'bob@example.com' }, 'Make the link')
  const link = await shown(admin, 'link')
  await press(admin, 'Done')
  await expect(admin.getByRole('table', { name: 'Open invitations' })).toContainText('bob@example.com')
  await expectAccessible(admin)

  const bob = await openPage(server.url, null)
  await bob.goto(link)
  await expect(bob.getByText('to be member for acme')).toBeVisible()
  await fill(bob, { Name: 'Bob', Password: 'a password of his own' }, 'Create the account')
  await expect(bob).toHaveURL('/')
  await visit(bob, '/settings/tokens')
  await expect(bob.getByRole('navigation', { name: 'Settings' })).not.toContainText('Members')
  await press(bob, 'New token')
  await expect(bob.getByRole('checkbox', { checked: true })).toHaveAttribute('value', 'read')
  await bob.getByRole('checkbox', { name: 'inspect' }).check()
  await bob.getByText('Limit it further').click()
  await expectAccessible(bob)
  await fill(bob, { Name: 'billing-agent', 'Calls a minute': '60' }, 'Create')
  await bob.getByRole('tab', { name: 'Cursor' }).click()
  await expectAccessible(bob)
  const { url, headers } = JSON.parse(await shown(bob, 'configuration')).mcpServers.acme
  const token = headers.Authorization.replace('Bearer ', '')
  const client = await connectClient(url, token, 'sdk-http')
  expect(await client.names()).toContain('catalog_search_tools')
  await press(bob, 'Done')
  await expect(bob.getByRole('row', { name: /billing-agent/ })).toContainText('60 calls a minute')
  await expectAccessible(bob)

  await visit(admin, '/settings/members?tenant=acme')
  await press(admin, 'Change the role of bob@example.com for acme')
  await admin.getByLabel('Role', { exact: true }).selectOption('reviewer')
  await press(admin, 'Save')
  await expect(admin.getByRole('row', { name: /bob@/ })).toContainText('reviewer for acme')
  await press(admin, 'Remove: bob@example.com')
  await press(admin, 'Remove')
  await expect(admin.getByRole('row', { name: /bob@/ })).toHaveCount(0)

  await expect(client.names()).rejects.toThrow()
  await client.close()
  await bob.reload()
  await expect(bob).toHaveURL(/\/sign-in/)
  for (const secret of [token, new URL(link).searchParams.get('code')]) expect(server.output()).not.toContain(secret)
})

test('two-step sign-in is set up and asked for, and the operator recovers the account', async ({ openPage }) => {
  const person = await createPerson(server.url, await signIn(server.url, ADA), 'admin')
  const page = await openPage(server.url, person)
  await visit(page, '/settings/account')
  await press(page, 'Turn on')
  await fill(page, { Password: person.password }, 'Continue')
  const uri = `otpauth://totp/?secret=${await shown(page, 'key')}`
  await expectAccessible(page)
  await fill(page, { 'Code from the app': totp(uri) }, 'Finish')
  await expect(page.getByText('Two-step sign-in is on')).toBeVisible()

  const elsewhere = await openPage(server.url, null)
  await elsewhere.goto('/')
  await fill(elsewhere, { Email: person.email, Password: person.password }, 'Sign in')
  await fill(elsewhere, { Code: totp(uri) }, 'Verify')
  await expect(elsewhere).toHaveURL('/')

  const command = [BIN, 'recover-admin', person.email, '--port', String(server.port), '--data']
  expect(spawnSync(process.execPath, [...command, `${server.storage.dataDir}/elsewhere`]).status).toBe(2)
  await elsewhere.goto(linkIn(String(execFileSync(process.execPath, [...command, server.storage.dataDir]))))
  await fill(elsewhere, { Password: 'a password to remember' }, 'Set the password')
  await expect(elsewhere).toHaveURL('/')
  await page.reload()
  await expect(page).toHaveURL(/\/sign-in/)
})

test('single sign-on admits a mapped group, and tells anyone else why not', async ({ openPage }) => {
  for (const [group, expected] of [
    ['security', 'reviewer for acme'],
    ['sales', 'None of your groups gives you a role here'],
  ] as const) {
    provider.signsIn({ sub: group, email: `${group}@example.com`, email_verified: true, groups: [group] })
    const page = await openPage(server.url.replace('127.0.0.1', 'localhost'), null)
    await page.goto('/settings/account')
    await page.getByRole('link', { name: 'Continue with Acme ID' }).click()
    await expect(page.getByText(expected)).toBeVisible()
    await expectAccessible(page)
  }
})
