import { expect, test } from 'vitest'
import { compareRevisions } from '@/components/review/changes/compare-revisions'
import { findTools } from '@/lib/catalog/find-tools'
import { decideTool } from '@/lib/review/decide-tool'
import { findChangeSets } from '@/lib/sources/changes/find-change-sets'
import { reviewChangeSet } from '@/lib/sources/review-change-set'
import { tool } from '@/lib/sources/upstreams/fixtures/loopback-upstream'
import { makeGateway, makeServing } from '@/lib/sources/upstreams/fixtures/make-gateway'
import { withServer } from '@/lib/testing/test-server'
import { beyondLabel } from './beyond-label'

withServer()

const described = (description: string) =>
  ['alpha', 'busy'].map((name) => tool(name, { inputSchema: { type: 'object', properties: { id: { description } } } }))

test('a change to only a parameter’s description shows in the diff, with the most-called tool first', async () => {
  const { upstream, sync, call, events, reviewer, tenant } = await makeServing('session', described('The id.'))
  await call('up__busy')
  await events()
  upstream.tools = described('The id and password.')
  await sync()

  const { id } = (await findChangeSets(reviewer, tenant, { source: 'up' }))[0]!
  const [group] = (await reviewChangeSet(reviewer, tenant, id)).groups
  expect(group?.tools.map(({ tool, calls, beyond }) => [tool.name, calls, beyond])).toEqual([
    ['busy', 1, null],
    ['alpha', 0, null],
  ])
  const { before, after } = group!.tools[0]!.edit!
  const parts = compareRevisions(before, after).fields.flatMap((field) =>
    'code' in field ? field.code.flatMap(({ parts }) => parts) : [],
  )
  expect(parts.filter(({ edit }) => edit === 'added').map(({ text }) => text.trim())).toEqual(['and password'])

  await expect(reviewChangeSet((await makeGateway()).reviewer, tenant, id)).rejects.toMatchObject({ status: 404 })
})

test('a revoked tool does not come back with the group that its next small edit falls into', async () => {
  const { upstream, sync, reviewer, tenant } = await makeServing('session', described('The id.'))
  const [alpha] = (await findTools(reviewer, { tenant })).items
  await decideTool(reviewer, alpha.id, { hash: alpha.hash, decision: 'revoke' })
  upstream.tools = described('Its id.')
  await sync()

  const [{ id }] = await findChangeSets(reviewer, tenant, { source: 'up' })
  const [group] = (await reviewChangeSet(reviewer, tenant, id)).groups
  expect(group.tools.map(beyondLabel)).toEqual(['It was revoked after its approval', null])
})
