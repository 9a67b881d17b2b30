import path from 'node:path'
import { expect, test, vi } from 'vitest'
import { makePerson } from '@/lib/testing/make'
import { withServer } from '@/lib/testing/test-server'
import { removeSource } from '../remove-source'
import { findNamedServers } from './find-named-servers'
import { isRunning } from './fixtures/is-running'
import { makeGateway } from './fixtures/make-gateway'

withServer({
  servers: path.join(import.meta.dirname, 'fixtures/servers.json'),
  env: { FIXTURE_KEY: 'given', COUNTERSIGN_SECRET: 's'.repeat(32) },
})

async function serving(server = 'plain') {
  const gateway = await makeGateway()
  await gateway.attach({ server })
  await gateway.approveAll()
  return gateway
}

test('only an instance admin sees or attaches the named servers', async () => {
  const { attach, tenant, admin, agent } = await makeGateway()
  const local = await makePerson('admin', tenant)
  await expect(attach({ server: 'plain' }, local)).rejects.toMatchObject({ status: 403 })
  for (const actor of [local, agent]) await expect(findNamedServers(actor)).rejects.toMatchObject({ status: 403 })
  expect((await findNamedServers(admin))[0]).toEqual({ name: 'plain', stdio: true, unusable: null })
})

test('a child gets what the file gives it, and none of our environment', async () => {
  const { HOME, LOGNAME, PATH, SHELL, TERM, USER, __CF_USER_TEXT_ENCODING, ...rest } = JSON.parse(
    (await (await serving()).call('up__environment')).text,
  )
  expect(rest).toEqual({ API_KEY: 'given' })
})

test('a server that speaks only the newest protocol is served', async () => {
  const { call, source } = await serving('modern')
  expect((await call('up__greet')).text).toBe('hello')
  expect((await source()).upstream?.protocol).toBe('stdio, 2026-07-28')
})

test.each([
  ['missing', 'could not be started (ENOENT)'],
  ['quits', 'ended with exit code 2'],
])('a command that is %s says so', async (server, cause) => {
  await expect((await makeGateway()).attach({ server })).rejects.toThrow(cause)
})

test('removing an upstream ends the processes that it started too', async () => {
  const { call, admin, tenant } = await serving()
  const pids: number[] = JSON.parse((await call('up__spawn_child')).text)
  expect(pids.map(isRunning)).toEqual([true, true])
  await removeSource(admin, tenant, 'up')
  await vi.waitFor(() => expect(pids.map(isRunning)).toEqual([false, false]), 5000)
})

test('a crash fails its call and leaves no process behind, and the next call starts the server again', async () => {
  const { call, outcomes } = await serving()
  const pids: number[] = JSON.parse((await call('up__spawn_child')).text)
  expect((await call('up__crash')).text).toContain('ended with exit code 3')
  expect((await call('up__echo', { args: { n: 'é' } })).text).toBe('{"n":"é"}')
  expect(await outcomes()).toEqual(['ok', 'unknown', 'ok'])
  await vi.waitFor(() => expect(pids.map(isRunning)).toEqual([false, false]), 5000)
})

test('noise on standard output is skipped, and a line past 16 MiB costs one call', async () => {
  const { call } = await serving()
  expect((await call('up__babble')).text).toBe('"done"')
  expect((await call('up__flood')).text).toContain('past the limit of 16 MiB')
  expect((await call('up__echo')).text).toBe('{}')
})
