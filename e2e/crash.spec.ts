import { once } from 'node:events'
import { connect, createServer, type Socket } from 'node:net'
import { expect, test } from '@playwright/test'
import { freePort, scratchStorage } from '@/lib/testing/scratch'
import { crashRounds } from '@/scripts/crash/crash-rounds'
import { signIn } from './support/rest'
import { runServer } from './support/running-server'
import { callOnce, setUpAcme, startEcho } from './support/workload'

test('kill -9 under load loses nothing that was acknowledged', { tag: '@postgres' }, async () => {
  const storage = await scratchStorage()
  const done = await crashRounds(storage, 3).finally(storage.remove)
  expect(Math.min(done.notes.length, done.reads, done.changes.length, done.followed.length)).toBeGreaterThan(0)
})

test('a second server on one data folder is refused', async () => {
  const storage = await scratchStorage({ postgres: '' })
  const first = await runServer({ storage })
  try {
    await expect(runServer({ storage })).rejects.toThrow('Another Countersign is already using')
    expect((await fetch(`${first.url}/api/health`)).status).toBe(200)
  } finally {
    await first.stop()
    await storage.remove()
  }
})

/** Stands between the server and PostgreSQL, and can be taken away. */
async function databaseProxy(databaseUrl: string) {
  const [target, port, sockets] = [new URL(databaseUrl), await freePort(), new Set<Socket>()]
  const proxy = createServer((near) => {
    const far = connect(Number(target.port || 5432), target.hostname)
    for (const socket of [near, far]) sockets.add(socket.on('error', () => {}))
    near.pipe(far).pipe(near)
  })
  return {
    url: Object.assign(new URL(target), { host: `127.0.0.1:${port}` }).href,
    open: () => once(proxy.listen(port, '127.0.0.1'), 'listening'),
    cut() {
      proxy.close()
      for (const socket of sockets) socket.destroy()
    },
  }
}

test('calls are refused while PostgreSQL is away, and served when it is back', { tag: '@postgres' }, async () => {
  test.skip(!process.env.TEST_DATABASE_URL, 'Needs PostgreSQL')
  const [storage, upstream] = [await scratchStorage(), await startEcho()]
  const proxy = await databaseProxy(storage.databaseUrl!)
  await proxy.open()
  const env = {
    DATABASE_URL: proxy.url,
    COUNTERSIGN_PRIVATE_HOSTS: '127.0.0.1',
    COUNTERSIGN_CHECKPOINT_SECONDS: '0.1',
    COUNTERSIGN_VERIFY_SECONDS: '0.1',
  }
  const { url, stop } = await runServer({ storage, env })
  try {
    const admin = await signIn(url)
    const token = await setUpAcme(url, admin, upstream.url)
    const calls = async (id: string) => {
      const answers = [
        callOnce(url, token, 'add_note', { id }),
        callOnce(url, token, 'find_notes'),
        callOnce(url, token, 'echo', { say: id }),
      ]
      return (await Promise.all(answers)).map(({ ok }) => ok)
    }
    expect(await calls('before')).toEqual([true, true, true])

    proxy.cut()
    for (const id of ['away', 'still away']) expect(await calls(id)).toEqual([false, false, false])
    expect((await fetch(`${url}/api/health`)).status).toBe(503)

    await proxy.open()
    expect(await calls('after')).toEqual([true, true, true])
    expect(upstream.heard).toEqual(['before', 'after'])
    expect(JSON.parse((await callOnce(url, token, 'find_notes')).text)).toMatchObject({ count: 2 })
    expect(await admin('POST', '/api/v1/tenants/acme/audit/verify')).toEqual({ intact: true, alarms: [] })
    expect((await admin('GET', '/api/v1/audit/search?type=log.alarm')).items).toEqual([])
  } finally {
    await stop()
    proxy.cut()
    upstream.close()
    await storage.remove()
  }
})
