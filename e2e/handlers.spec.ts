import { ANYTHING, toolArguments } from '@/lib/testing/tool-arguments'
import { expect, expectAccessible, test, visit } from './support/browser'
import { createToken } from './support/publish'
import { type Rest, signIn, withToken } from './support/rest'
import { type RunningServer, runServer } from './support/running-server'

let server: RunningServer
let admin: Rest

test.beforeAll(async () => {
  server = await runServer()
  admin = await signIn(server.url)
  await admin('POST', '/api/v1/tenants', { slug: 'acme', name: 'Acme' })
})
test.afterAll(() => server.stop())

test('a reviewer tries a tool from a form, and sees what it would have done', async ({ openPage }) => {
  const author = withToken(server.url, await createToken(admin, 'acme', ['author']))
  const tool = toolArguments({
    name: 'send_invoice',
    description: 'Records an invoice, sends it to the billing service, and returns the stored invoice.',
    zodSchemaString: `z.object({
      customer: z.string().describe('Who is billed.'), amount: z.number().describe('In euros.'),
      terms: z.enum(['now', 'net30']).default('net30'), urgent: z.boolean().optional(), lines: z.array(z.string()).optional() })`,
    annotations: ANYTHING,
    handlerFunction: `async (invoice, ctx) => {
  const stored = await ctx.data.insert('invoices', { id: 'i1', ...invoice })
  console.log('sending', stored.id)
  await ctx.fetch('https://billing.invalid/send', { method: 'POST', body: stored.id })
  await ctx.data.remove('drafts', stored.id)
  return stored
}`,
    collections: ['invoices', 'drafts'],
    hosts: ['billing.invalid'],
  })
  const { id } = await author('POST', '/api/v1/tenants/acme/tools', tool)
  const page = await openPage(server.url)
  await visit(page, `/tools/${id}`)
  await page.getByRole('tab', { name: 'Try it' }).click()

  const form = page.getByRole('form', { name: 'Dry run' })
  await form.getByLabel('customer').fill('<b>Ada</b>')
  await form.getByLabel('amount').fill('12.5')
  await form.getByLabel('urgent').selectOption('true')
  await form.getByLabel('lines').fill('["one",')
  await form.getByRole('button', { name: 'Run' }).click()
  await expect(page.getByText('lines is not JSON')).toBeVisible()

  await form.getByLabel('lines').fill('["one"]')
  await form.getByRole('button', { name: 'Run' }).click()
  const result = page.getByRole('region', { name: 'Result' })
  const stored = { id: 'i1', customer: '<b>Ada</b>', amount: 12.5, urgent: true, lines: ['one'], terms: 'net30' }
  expect(JSON.parse(await result.innerText())).toEqual(stored)
  await expect(page.getByRole('region', { name: 'Effects' }).getByRole('listitem')).toHaveText([
    /insert invoices.*Writes/,
    /POST billing.invalid.*Network/,
    /remove drafts i1.*Destroys/,
  ])
  await expect(page.getByRole('region', { name: 'Console' })).toHaveText('sending i1')
  await expectAccessible(page)
})

test('an admin adds, replaces and deletes a credential, and never sees its value again', async ({ openPage }) => {
  const page = await openPage(server.url)
  await visit(page, '/settings/credentials?tenant=acme')
  const dialog = page.getByRole('dialog')
  await page.getByRole('button', { name: 'Add a credential' }).click()
  await dialog.getByLabel('Name').fill('billing')
  await dialog.getByLabel('Origin').fill('https://billing.invalid/v1')
  await dialog.getByLabel('Value').fill('Bearer planted-secret')
  await dialog.getByRole('button', { name: 'Save' }).click()
  await expect(dialog).toContainText('Leave out the path')
  await expectAccessible(page)
  await dialog.getByLabel('Origin').fill('https://billing.invalid')
  await dialog.getByRole('button', { name: 'Save' }).click()

  await page.getByRole('button', { name: 'Replace billing' }).click()
  await expect(dialog.getByLabel('Value')).toBeEmpty()
  await dialog.getByLabel('Header').fill('X-Api-Key')
  await dialog.getByLabel('Value').fill('planted-again')
  await dialog.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByText('In the X-Api-Key header')).toBeVisible()
  await visit(page, page.url())
  expect((await page.content()) + server.output()).not.toContain('planted')
  await expectAccessible(page)

  await page.getByRole('button', { name: 'Delete billing' }).click()
  await dialog.getByRole('button', { name: 'Delete' }).click()
  await expect(page.getByText('No credentials')).toBeVisible()
})
