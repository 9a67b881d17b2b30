import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import fs from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, test } from '@playwright/test'
import { countersign } from '@/lib/testing/countersign'
import { freePort, scratchStorage } from '@/lib/testing/scratch'
import { ANYTHING } from '@/lib/testing/tool-arguments'
import { decide, publishStored } from './support/publish'
import { restClient, signIn, withToken } from './support/rest'
import { ADMIN, runServer } from './support/running-server'
import { callOnce, download, setUpAcme, startEcho } from './support/workload'

const T = '/api/v1/tenants/acme'

/** A secret as text, as hex, and as base64 at each of its three alignments. */
const disguises = (secret: string) => [
  secret,
  Buffer.from(secret).toString('hex'),
  ...[0, 1, 2].map((skip) => Buffer.from(secret.slice(skip)).toString('base64').slice(0, -4)),
]

test('planted secrets reach no log, event, export, error or stored row', { tag: '@postgres' }, async () => {
  const planted: Record<string, string> = { password: ADMIN.password }
  const plant = (name: string) => (planted[name] ??= `planted${randomBytes(12).toString('hex')}`)
  const [storage, upstream] = [await scratchStorage(), await startEcho()]
  const sent: string[] = []
  // It answers as careless services do, by repeating what it was sent.
  const outside = createServer(({ url, headers }, response) => {
    sent.push(String(headers.authorization))
    response
      .writeHead(url === '/ok' ? 200 : 500)
      .end(url === '/ok' ? plant('response') : JSON.stringify({ url, headers }))
  })
  await once(outside.listen(0, '127.0.0.1'), 'listening')
  const host = `127.0.0.1:${(outside.address() as AddressInfo).port}`
  const env = {
    COUNTERSIGN_PRIVATE_HOSTS: '127.0.0.1',
    COUNTERSIGN_LOG_LEVEL: 'debug',
    COUNTERSIGN_CHECKPOINT_SECONDS: '0.2',
    COUNTERSIGN_CHECKPOINT_URL: `http://${host}/${plant('checkpoint address')}`,
  }
  const server = await runServer({ storage, env })
  const { url } = server
  const places: Record<string, string | Buffer> = {}
  try {
    const admin = await signIn(url)
    const token = await setUpAcme(url, admin, upstream.url)
    planted.token = token
    const author = withToken(url, token)
    const headers = { authorization: `Bearer ${plant('upstream header')}` }
    await admin('POST', `${T}/upstreams`, {
      name: 'keyed',
      url: `${upstream.url}?key=${plant('upstream address')}`,
      headers,
    })
    await decide(admin, (await admin('GET', '/api/v1/tools?source=keyed')).items[0], 'approve')
    await admin('POST', `${T}/credentials`, {
      name: 'key',
      origin: `http://${host}`,
      value: `Bearer ${plant('credential')}`,
    })
    const webhook = await admin('POST', `${T}/webhooks`, {
      name: 'hook',
      url: `http://${host}/${plant('webhook address')}`,
    })
    planted['webhook secret'] = webhook.secret
    const relay = await publishStored(admin, author, 'acme', {
      name: 'relay',
      zodSchemaString: 'z.object({ path: z.string(), say: z.string().optional() })',
      handlerFunction: `async ({ path, say }, ctx) => {
        console.log(say)
        if (path === 'throw') throw new Error(say)
        return (await ctx.fetch('http://${host}/' + path, { method: 'POST', body: say })).text()
      }`,
      annotations: ANYTHING,
      hosts: [host],
      credentials: ['key'],
    })

    const say = plant('argument')
    for (const name of ['echo', 'keyed__echo'])
      expect(await callOnce(url, token, name, { say })).toEqual({ ok: true, text: say })
    expect(await callOnce(url, token, 'relay', { path: 'ok', say })).toEqual({ ok: true, text: planted.response })
    expect(sent).toContain(`Bearer ${planted.credential}`)
    await callOnce(url, token, 'relay', { path: 'throw', say })
    await callOnce(url, token, 'relay', { path: `in-the-path?${say}`, say })
    await admin('POST', `/api/v1/tools/${relay.id}/try`, { hash: relay.hash, arguments: { path: 'ok', say } })

    const nobody = `http://127.0.0.1:${await freePort()}/mcp?key=${planted['upstream address']}`
    const failures = [
      admin.raw('POST', `${T}/upstreams`, {
        name: 'rude',
        url: `http://${host}/mcp?key=${planted['upstream address']}`,
        headers,
      }),
      admin.raw('POST', `${T}/upstreams`, { name: 'absent', url: nobody, headers }),
      admin.raw('POST', `${T}/upstreams`, {
        name: 'bad',
        url: upstream.url,
        headers: { authorization: `${headers.authorization}\nx` },
      }),
      admin.raw('POST', `${T}/credentials`, {
        name: 'bad',
        origin: `http://${host}`,
        value: `${planted.credential}\nx`,
      }),
      admin.raw('POST', `${T}/credentials`, `{"value": ${planted.credential}}`),
      admin.raw('POST', `${T}/webhooks/${webhook.id}/test`),
      withToken(url, plant('wrong token')).raw('GET', '/api/v1/tools'),
      restClient(url, {}).raw('POST', '/api/auth/sign-in/email', {
        email: ADMIN.email,
        password: plant('wrong password'),
      }),
    ].map(async (response) => (await response).text())
    const answers = [
      callOnce(url, token, 'relay', { path: 'repeats-the-credential' }),
      callOnce(url, token, 'relay', { path: { say } }),
      callOnce(url, token, 'no_such_tool', { say }),
      callOnce(url, planted['wrong token']!, 'echo', { say }),
    ]
    places.errors = JSON.stringify(await Promise.all([...failures, ...answers]))
    upstream.close()
    places['an error from a lost upstream'] = (await callOnce(url, token, 'keyed__echo', { say })).text
    await expect.poll(server.output).toContain('COUNTERSIGN_CHECKPOINT_URL answered')

    const lists = ['sources', 'credentials', 'tokens', 'webhooks', 'audit/report', 'audit/export'].map(
      (list) => `${T}/${list}`,
    )
    for (const route of [
      ...lists,
      '/api/v1/audit/export',
      '/api/v1/audit/search?limit=200',
      '/api/v1/exports/tools?format=json',
    ])
      places[route] = await download(admin, route)
    await server.stop()
    places.log = server.output()

    const dump = path.join(storage.dataDir, 'dump.gz')
    await countersign(['backup', dump, '--data', storage.dataDir], { DATABASE_URL: storage.databaseUrl })
    places['the database'] = gunzipSync(fs.readFileSync(dump))
    // With the embedded database, these hold its write-ahead log and its deleted rows too.
    for (const entry of fs.readdirSync(storage.dataDir, { recursive: true, withFileTypes: true })) {
      const file = path.join(entry.parentPath, entry.name)
      if (entry.isFile()) places[file] = fs.readFileSync(file)
    }
  } finally {
    await server.stop()
    upstream.close()
    outside.close()
    await storage.remove()
  }

  const leaks = Object.entries(planted).flatMap(([name, secret]) =>
    Object.entries(places)
      .filter(([, content]) => disguises(secret).some((form) => content.includes(form)))
      .map(([place]) => `${name} in ${place}`),
  )
  expect(leaks).toEqual([])
})
