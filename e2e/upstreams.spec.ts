import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { expect, test } from '@playwright/test'
import pg from 'pg'
import { isRunning } from '@/lib/sources/upstreams/fixtures/is-running'
import { loopbackUpstream } from '@/lib/sources/upstreams/fixtures/loopback-upstream'
import { requireOAuth } from '@/lib/sources/upstreams/fixtures/require-oauth'
import { ROOT, scratchStorage } from '@/lib/testing/scratch'
import { connectClient, textOf } from './support/mcp-clients'
import { createToken, decide, publishUpstream } from './support/publish'
import { type Rest, signIn } from './support/rest'
import { type RunningServer, runServer, type ServerOptions } from './support/running-server'

let folder: string
const cleanUp: (() => unknown)[] = []

test.beforeEach(() => {
  folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'countersign-upstreams-')))
  cleanUp.push(() => fs.rmSync(folder, { recursive: true }))
})
test.afterEach(async () => {
  for (const step of cleanUp.splice(0).reverse()) await step()
})

function serversFile(mcpServers: object) {
  fs.writeFileSync(path.join(folder, 'mcp.json'), JSON.stringify({ mcpServers }))
  return ['--servers', path.join(folder, 'mcp.json')]
}

async function start(options?: ServerOptions) {
  const server = await runServer(options)
  cleanUp.push(server.stop)
  return { server, admin: await signIn(server.url) }
}

async function startWithTenant(options?: ServerOptions) {
  const { server, admin } = await start(options)
  await admin('POST', '/api/v1/tenants', { slug: 'acme', name: 'Acme' })
  return { server, admin, token: await createToken(admin, 'acme', ['read', 'write']) }
}

async function connect({ url }: RunningServer, token: string) {
  const client = await connectClient(`${url}/mcp/acme`, token)
  cleanUp.push(() => client.close())
  return client
}

async function approve(admin: Rest, servedNames: string[]) {
  const { items } = await admin('GET', '/api/v1/tools?limit=100')
  for (const tool of items) if (servedNames.includes(tool.servedName)) await decide(admin, tool, 'approve')
}

test('the official filesystem and memory servers serve only their approved tools @postgres', async () => {
  const official = (name: string) => path.join(ROOT, `node_modules/@modelcontextprotocol/server-${name}/dist/index.js`)
  const { server, admin, token } = await startWithTenant({
    args: serversFile({
      files: { command: process.execPath, args: [official('filesystem'), '${workspaceFolder}'] },
      memory: {
        command: process.execPath,
        args: [official('memory')],
        env: { MEMORY_FILE_PATH: '${workspaceFolder}/graph.jsonl' },
      },
    }),
  })
  for (const [name, count] of [
    ['files', 14],
    ['memory', 9],
  ] as const) {
    const changes = await admin('POST', '/api/v1/tenants/acme/upstreams', { name, server: name })
    expect(changes).toMatchObject({ added: count, refused: [] })
    expect(await admin('POST', `/api/v1/tenants/acme/upstreams/${name}/sync`)).toMatchObject({
      changed: 0,
      unchanged: count,
    })
  }
  const client = await connect(server, token)
  expect(await client.names()).toEqual([])

  const approved = ['files__read_text_file', 'files__write_file', 'memory__create_entities', 'memory__search_nodes']
  await approve(admin, approved)
  expect(await client.names()).toEqual(approved)

  const note = path.join(folder, 'note.txt')
  await client.call('files__write_file', { path: note, content: 'Grüße 👋' })
  expect(textOf(await client.call('files__read_text_file', { path: note }))).toBe('Grüße 👋')
  await expect(client.call('files__move_file', { source: note, destination: `${note}.moved` })).rejects.toThrow()
  expect(fs.readFileSync(note, 'utf8')).toBe('Grüße 👋')
  expect(await client.call('files__read_text_file', { path: `${note}.absent` })).toMatchObject({ isError: true })

  const entities = [{ name: 'Ada', entityType: 'person', observations: ['Reviews tools'] }]
  await client.call('memory__create_entities', { entities })
  expect(await client.call('memory__search_nodes', { query: 'Ada' })).toMatchObject({ structuredContent: { entities } })
})

test('shutting down ends a stdio server and what it started, and a restart serves it again', async () => {
  const storage = await scratchStorage()
  cleanUp.push(storage.remove)
  const fixture = path.join(ROOT, 'lib/sources/upstreams/fixtures/stdio-upstream.mjs')
  const options = { storage, args: serversFile({ local: { command: process.execPath, args: [fixture] } }) }
  const { server, admin, token } = await startWithTenant(options)
  await admin('POST', '/api/v1/tenants/acme/upstreams', { name: 'local', server: 'local', prefix: '' })
  await approve(admin, ['spawn_child', 'echo'])

  const pids: number[] = JSON.parse(textOf(await (await connect(server, token)).call('spawn_child', {})))
  expect(pids.map(isRunning)).toEqual([true, true])
  await server.stop()
  await expect.poll(() => pids.map(isRunning)).toEqual([false, false])

  const again = await start(options)
  expect(textOf(await (await connect(again.server, token)).call('echo', { n: 1 }))).toBe('{"n":1}')
})

test('a servers file that cannot be read stops the start, and says where', async () => {
  const storage = await scratchStorage()
  cleanUp.push(storage.remove)
  await expect(runServer({ storage, args: serversFile({ files: { args: [] } }) })).rejects.toThrow(
    'mcpServers.files: Give either a `command` or a `url`.',
  )
})

test.describe('on PostgreSQL @postgres', () => {
  test.skip(!process.env.TEST_DATABASE_URL, 'Needs a database that several processes can reach.')

  async function shared() {
    const [storage, upstream] = [await scratchStorage(), await loopbackUpstream()]
    cleanUp.push(storage.remove, upstream.stop)
    return { storage, upstream }
  }

  test('after a long stop, an upstream is not served until it has been synced', async () => {
    const { storage, upstream } = await shared()
    const { server, admin, token } = await startWithTenant({ storage })
    await publishUpstream(admin, 'acme', upstream.url)
    await server.stop()
    const database = new pg.Client(storage.databaseUrl)
    await database.connect()
    await database.query(
      `UPDATE "Upstream" SET "syncedAt" = now() - interval '1 hour', "dueAt" = now() - interval '1 hour'`,
    )
    await database.end()

    let answer = () => {}
    const asked = new Promise<void>((resolve) => {
      answer = resolve
    })
    upstream.list = () => asked.then(() => ({ tools: upstream.tools }))
    const client = await connect((await start({ storage })).server, token)
    expect(await client.names()).toEqual([])
    answer()
    await expect.poll(() => client.names()).toEqual(['echo'])
  })

  test('two replicas share one OAuth sign-in, and spend each refresh token once', async () => {
    const { storage, upstream } = await shared()
    const issuer = requireOAuth(upstream)
    const { server, admin, token } = await startWithTenant({ storage })
    const input = { name: 'up', url: upstream.url, oauth: {} }
    const { authorizationUrl } = await admin('POST', '/api/v1/tenants/acme/upstreams', input)
    const back = (await fetch(authorizationUrl, { redirect: 'manual' })).headers.get('location')!
    expect((await fetch(back)).status).toBe(401)
    await fetch(back, { headers: admin.credentials, redirect: 'manual' })
    await approve(admin, ['up__echo'])

    const other = await start({ storage })
    const clients = [await connect(server, token), await connect(other.server, token)]
    for (const refreshes of [1, 2, 3]) {
      issuer.accessTokens.clear()
      const results = await Promise.all(clients.map((client) => client.call('up__echo', {})))
      expect([results.map(textOf), issuer.refreshes]).toEqual([['{}', '{}'], refreshes])
    }
    expect(issuer.issued.filter((secret) => (server.output() + other.server.output()).includes(secret))).toEqual([])
  })
})
