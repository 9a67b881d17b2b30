import { toolArguments } from '@/lib/testing/tool-arguments'
import { expect, test, visit } from './support/browser'
import { connectClient, textOf } from './support/mcp-clients'
import { createPerson } from './support/people'
import { signIn } from './support/rest'
import { decisionBar, decisionButton, expectReviewing } from './support/review-page'
import { type RunningServer, runServer } from './support/running-server'

let server: RunningServer
test.beforeAll(async () => {
  server = await runServer()
})
test.afterAll(() => server.stop())

test('a tool is created, signed off, called, patched and revoked', { tag: '@postgres' }, async ({ openPage }) => {
  const admin = await signIn(server.url)
  await admin('POST', '/api/v1/tenants', { slug: 'acme', name: 'Acme' })
  await admin('POST', '/api/v1/tenants/acme/tools', toolArguments({ name: 'another_tool' }))
  const { token } = await admin('POST', '/api/v1/tenants/acme/tokens', { name: 'agent', scopes: ['read', 'author'] })
  const reviewer = await createPerson(server.url, admin, 'reviewer', 'acme', 'reviewer@example.com')
  const agent = await connectClient(`${server.url}/mcp/acme`, token, 'sdk-http')
  const page = await openPage(server.url, reviewer)

  const created = await agent.call(
    'catalog_create_tool',
    toolArguments({ name: 'greet', handlerFunction: "async () => 'first words'" }),
  )
  const { id, hash } = created.structuredContent as { id: string; hash: string }

  await test.step('in quarantine it is not listed, and a call is refused', async () => {
    expect(await agent.names()).not.toContain('greet')
    await expect(agent.call('greet')).rejects.toThrow()
  })

  await test.step('a reviewer finds it by filter and approves it', async () => {
    await visit(page, '/tools')
    await page.getByRole('button', { name: 'Status' }).first().click()
    await page.getByRole('menuitemcheckbox', { name: 'quarantined' }).click()
    await page.keyboard.press('Escape')
    await page.getByRole('searchbox').fill('first words')
    await expect(page.locator('[data-row]')).toHaveCount(1)
    await page.locator('[data-row]').click()
    await expectReviewing(page, 'greet')
    await expect(page.getByRole('region', { name: 'Claims' })).toContainText('No note is overwritten or removed.')
    await expect(page.getByRole('list', { name: 'Handler source' })).toContainText("'first words'")
    await expect(decisionBar(page)).toContainText('1 token would gain it')
    await decisionButton(page, 'Approve').click()
    await expect(decisionBar(page)).toContainText('Signed off by reviewer@example.com')
    expect(await agent.names()).toContain('greet')
    expect(textOf(await agent.call('greet'))).toBe('first words')
  })

  await test.step('a patch waits while the approved revision serves, and the old hash is stale', async () => {
    const patched = await agent.call('catalog_patch_tool', {
      id,
      anchor: hash,
      handlerFunction: "async () => 'second words'",
    })
    expect(patched.structuredContent).toMatchObject({ status: 'quarantined', liveHash: hash })
    expect(textOf(await agent.call('greet'))).toBe('first words')
    const stale = await reviewer.rest.raw('POST', `/api/v1/tools/${id}/reviews`, { hash, decision: 'approve' })
    expect(stale.status).toBe(409)

    await visit(page, `/tools/${id}`)
    await expect(page.getByRole('tabpanel')).toContainText('Only the handler changed.')
    await expect(page.locator('ins')).toHaveText('second')
    await expect(decisionBar(page)).toContainText('Revision 1 keeps serving')
  })

  await test.step('after revocation the very next call is refused', async () => {
    await page.getByRole('button', { name: 'More actions' }).click()
    await page.getByRole('menuitem', { name: 'Revoke' }).click()
    await page.getByLabel('Reason').fill('It is not wanted any more.')
    await page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click()
    await expect(page.getByText('Revoked', { exact: true })).toBeVisible()
    await expect(agent.call('greet')).rejects.toThrow()
  })

  await test.step('the audit page tells the story, and leads to the revision that ran', async () => {
    await visit(page, `/audit?tool=${id}`)
    const events = page.getByRole('list', { name: 'Events' }).getByRole('listitem')
    await expect(events).toContainText([
      'was refused a call to greet',
      'reviewer@example.com revoked greet',
      'called greet',
      'changed greet',
      'called greet',
      'reviewer@example.com approved greet',
      'was refused a call to greet: it has no sign-off',
      'Token “agent” created greet',
    ])
    await events.getByRole('link', { name: 'approved by reviewer@example.com' }).first().click()
    await expect(page.getByRole('list', { name: 'Handler source' })).toContainText("'first words'")
    await expect(decisionBar(page)).toContainText('This is revision 1 of 2')
  })
  await agent.close()
})
