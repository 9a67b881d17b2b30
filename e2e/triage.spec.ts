import { authoringTenant } from './support/authoring-tenant'
import { expect, expectAccessible, test, visit } from './support/browser'
import { createPerson } from './support/people'
import { type Rest, signIn } from './support/rest'
import { decisionBar, decisionButton, expectReviewing } from './support/review-page'
import { type RunningServer, runServer } from './support/running-server'

let server: RunningServer
let admin: Rest
test.beforeAll(async () => {
  server = await runServer()
  admin = await signIn(server.url)
})
test.afterAll(() => server.stop())

/** A tenant of waiting tools, and a reviewer whose queue holds just those. */
async function waiting(slug: string, count: number) {
  const tenant = await authoringTenant(server.url, admin, slug)
  const tools = []
  for (let at = 0; at < count; at++) tools.push(await tenant.create({ name: `${slug}_${String(at).padStart(2, '0')}` }))
  return { ...tenant, tools, reviewer: await createPerson(server.url, admin, 'reviewer', slug) }
}

test('twenty tools are decided by keyboard alone', async ({ openPage }) => {
  const { tools, reviewer, statuses } = await waiting('keys', 20)
  const page = await openPage(server.url, reviewer)
  await visit(page, '/')
  await page.keyboard.press('j')
  await page.keyboard.press('Enter')

  const plan = tools.map((_, at) => (at === 3 ? 'rejected' : at === 7 ? 'parked' : 'approved'))
  for (const [at, { name }] of tools.entries()) {
    await expectReviewing(page, name)
    await expect(page.getByText(`${at + 1} of 20`)).toBeVisible()
    if (plan[at] === 'rejected') {
      await page.keyboard.press('n')
      await page.keyboard.type('A duplicate, and a poor one.\n')
    }
    await page.keyboard.press(plan[at][0])
  }
  await expect(decisionBar(page)).toContainText('That was the last')
  await expect.poll(statuses).toEqual(plan)
  expect((await admin('GET', `/api/v1/tools/${tools[3].id}`)).reviews[0].note).toBe('A duplicate, and a poor one.')

  await page.keyboard.press('k')
  await expect(decisionBar(page)).toContainText('Signed off by')
  await page.goBack()
  await expect(page.getByText('Nothing is waiting')).toBeVisible()
})

test('a key that is held down decides one tool', async ({ openPage }) => {
  const { tools, statuses } = await waiting('held', 3)
  const page = await openPage(server.url)
  await visit(page, `/tools/${tools[0].id}?tenant=held`)
  await expectReviewing(page, 'held_00')
  await page.keyboard.down('a')
  await expectReviewing(page, 'held_01')
  await page.keyboard.down('a')
  await page.keyboard.up('a')
  await page.keyboard.press('r')
  await expect.poll(statuses).toEqual(['approved', 'rejected', 'quarantined'])
})

test('under the two-person rule, one person twice does not count', async ({ openPage }) => {
  const { tools, reviewer, statuses } = await waiting('pair', 1)
  const [{ id, hash }] = tools
  await admin('PUT', '/api/v1/tenants/pair/policy', { approvals: { low: 2 } })
  const first = await openPage(server.url, reviewer)
  await visit(first, `/tools/${id}`)
  await decisionButton(first, 'Approve').click()
  await expect(decisionBar(first)).toContainText('you have approved it already')
  await expect(decisionButton(first, 'Approve')).toBeDisabled()
  expect((await reviewer.rest.raw('POST', `/api/v1/tools/${id}/reviews`, { hash, decision: 'approve' })).ok).toBe(false)
  expect(await statuses()).toEqual(['quarantined'])

  await visit(first, '/')
  await expect(first.getByText('Nothing is waiting')).toBeVisible()

  const second = await openPage(server.url)
  await visit(second, '/')
  await second.locator(`a[href*="${id}"]`).last().click()
  await expect(decisionBar(second)).toContainText('2 approvals (1 given)')
  await decisionButton(second, 'Approve').click()
  await expect.poll(statuses).toEqual(['approved'])
})

test('a tool that changes on screen is refused, keeps the note and shows the change', async ({ openPage }) => {
  const { tools, patch, statuses } = await waiting('moving', 1)
  const page = await openPage(server.url)
  await visit(page, `/tools/${tools[0].id}?tenant=moving`)
  await page.getByLabel('Note', { exact: true }).fill('It only reads notes.')
  const { hash } = await patch(tools[0], { handlerFunction: "async ({ id }, ctx) => ctx.data.get('salaries', id)" })
  await decisionButton(page, 'Approve').click()

  await expect(page.getByRole('region', { name: 'Refused decisions' })).toContainText(
    'It changed while you were reading',
  )
  await expect(page.getByRole('region', { name: 'Changes since you read it' })).toContainText('now reads salaries')
  await expect(page.getByLabel('Note', { exact: true })).toHaveValue('It only reads notes.')
  expect(await statuses()).toEqual(['quarantined'])
  await expectAccessible(page)

  await decisionButton(page, 'Approve').click()
  await expect(decisionBar(page)).toContainText('Signed off by')
  await expect(page.getByRole('region', { name: 'Refused decisions' })).toBeHidden()
  expect((await admin('GET', `/api/v1/tools/${tools[0].id}`)).liveHash).toBe(hash)
})

test('a tool that changes after it was fetched ahead is shown whole, not as a change', async ({ openPage }) => {
  const { tools, patch } = await waiting('ahead', 2)
  const page = await openPage(server.url)
  await page.clock.install()
  const fetched = page.waitForResponse(`**/tools/${tools[1].id}/screen*`)
  await visit(page, `/tools/${tools[0].id}?tenant=ahead`)
  await (await fetched).finished()
  await patch(tools[1], { title: 'Another title' })
  await page.clock.fastForward('01:00')
  await page.keyboard.press('j')
  await expect(page.getByText('Revision 2 ·')).toBeVisible()
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Source')
})

test('a refusal that arrives after the reviewer has left follows them', async ({ openPage }) => {
  const { tools, patch } = await waiting('late', 2)
  const page = await openPage(server.url)
  await visit(page, `/tools/${tools[0].id}?tenant=late`)
  await page.getByLabel('Note', { exact: true }).fill('Looks right.')
  const held = new Promise<{ continue(): Promise<void> }>((resolve) => page.route('**/reviews', resolve))
  await decisionButton(page, 'Approve').click()
  await expectReviewing(page, 'late_01')
  await page.keyboard.press('u')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Catalog')

  await patch(tools[0], { title: 'Another title' })
  await (await held).continue()
  await expect(page.getByRole('region', { name: 'Refused decisions' })).toContainText('Could not approve late_00')
  await page.getByRole('link', { name: 'Go back to it' }).click()
  await expect(page.getByRole('region', { name: 'Changes since you read it' })).toContainText('Another title')
  await expect(page.getByLabel('Note', { exact: true })).toHaveValue('Looks right.')
})

test('one decision covers the tenants where the same definition waits', async ({ openPage }) => {
  const [north, south] = [await waiting('north', 0), await waiting('south', 0)]
  const { id } = await north.create({ name: 'shared_tool' })
  await south.create({ name: 'shared_tool' })
  const page = await openPage(server.url)
  await visit(page, `/tools/${id}?tenant=north`)
  await page.getByLabel('Also in 1 other tenant').check()
  await decisionButton(page, 'Approve').click()
  await expect(page.getByText('Approved shared_tool in 2 tenants')).toBeVisible()
  expect([await north.statuses(), await south.statuses()]).toEqual([['approved'], ['approved']])
})
