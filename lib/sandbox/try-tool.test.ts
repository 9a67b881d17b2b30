import { describe, expect, test } from 'vitest'
import { change } from '@/lib/audit/change'
import { getTool } from '@/lib/catalog/get-tool'
import { db } from '@/lib/db/db'
import { seedDocuments } from '@/lib/documents/seed-documents'
import { loopbackServer } from '@/lib/testing/loopback-server'
import { eventsOf, makePerson, makeTenant, makeToken } from '@/lib/testing/make'
import { withServer } from '@/lib/testing/test-server'
import { ANYTHING } from '@/lib/testing/tool-arguments'
import { tryTool } from './try-tool'

withServer({ env: { COUNTERSIGN_PRIVATE_HOSTS: '127.0.0.1' } })

async function withNote() {
  const made = await makeTenant()
  await change(made.reviewer, made.tenant, async (current) => {
    await seedDocuments(current, { notes: [{ id: 'first', text: 'Real' }] })
    current.record({ type: 'tenant.created', slug: made.tenant, name: 'Seeded' })
  })
  return { ...made, create: (tool = {}) => made.create({ collections: ['notes'], ...tool }) }
}

const textOf = ({ result }) => result.content[0].text

describe('a dry run', () => {
  test('shows a reviewer every effect, is audited, and has none', async () => {
    const server = await loopbackServer()
    const { tenant, reviewer, create } = await withNote()
    const { id, hash } = await create({
      annotations: ANYTHING,
      hosts: [server.host],
      handlerFunction: `async (_, ctx) => {
        const note = await ctx.data.update('notes', 'first', { sent: true })
        console.warn('sending', note)
        return (await ctx.fetch('${server.url}/send', { method: 'POST', body: note.text })).json() }`,
    })
    const run = await tryTool(reviewer, id, { responses: [{ url: server.url, body: { queued: 1 } }] })
    expect(run).toMatchObject({
      outcome: 'ok',
      data: 'tenant',
      console: [{ level: 'warn', text: 'sending {"id":"first","text":"Real","sent":true}' }],
      steps: [
        { call: 'update', target: 'notes', detail: 'first {"sent":true}', effects: ['write', 'destroy'] },
        { call: 'POST', target: server.host, detail: `${server.url}/send Real`, effects: ['network', 'write'] },
      ],
    })
    expect(textOf(run)).toBe('{"queued":1}')
    expect(server.connections()).toBe(0)
    expect(await db().document.findMany({ where: { tenant } })).toMatchObject([
      { body: '{"id":"first","text":"Real"}' },
    ])
    const event = (await eventsOf(tenant)).at(-1)
    expect(event).toMatchObject({ type: 'tool.tried', revisionHash: hash, data: 'tenant', actor: { id: reviewer.id } })
    expect(JSON.stringify(event)).not.toContain('Real')
  })

  test('gives an author only their fixtures, even through a reviewer’s token', async () => {
    const { tenant, agent, member, reviewer, create } = await withNote()
    const { id } = await create()
    for (const author of [agent, member]) expect(textOf(await tryTool(author, id, {}))).toBe('null')
    const documents = { notes: [{ id: 'first', text: 'Made up' }] }
    expect(textOf(await tryTool(agent, id, { documents }))).toContain('Made up')

    const { actor } = await makeToken(reviewer, tenant, ['author', 'inspect'])
    await expect(tryTool(actor, id, {})).rejects.toMatchObject({ code: 'forbidden' })
    await db().tool.update({ where: { id }, data: { ownerId: reviewer.id } })
    expect(await tryTool(actor, id, {})).toMatchObject({ data: 'fixtures', result: { content: [{ text: 'null' }] } })
  })

  test('shows a breach, and leaves the tool as it was', async () => {
    const { reviewer, create } = await withNote()
    const { id } = await create({ handlerFunction: `(_, ctx) => ctx.data.drop('notes')` })
    const before = await getTool(reviewer, id)
    expect(await tryTool(reviewer, id, {})).toMatchObject({
      outcome: 'breach',
      steps: [{ refused: 'It claims to be read-only.' }],
    })
    expect(await getTool(reviewer, id)).toEqual(before)
  })

  test('refuses outsiders, auditors and bad input', async () => {
    const { tenant, reviewer, create } = await withNote()
    const { id } = await create()
    await expect(tryTool((await makeTenant()).reviewer, id, {})).rejects.toMatchObject({ code: 'not_found' })
    await expect(tryTool(await makePerson('auditor', tenant), id, {})).rejects.toMatchObject({ code: 'forbidden' })
    await expect(tryTool(reviewer, id, { hash: 'old' })).rejects.toMatchObject({ code: 'stale_hash' })
    await expect(tryTool(reviewer, id, { arguments: { id: 1 } })).rejects.toThrow('arguments.id must be string')
    await expect(tryTool(reviewer, id, { documents: { notes: [{ id: 1 }, { id: 1 }] } })).rejects.toThrow(
      'already exists',
    )
  })
})
