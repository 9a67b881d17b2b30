import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { expect, test } from '@playwright/test'
import { countersign } from '@/lib/testing/countersign'
import { ROOT, type Storage, scratchStorage } from '@/lib/testing/scratch'
import { type Rest, signIn } from './support/rest'
import { runServer } from './support/running-server'
import { callOnce, download, setUpAcme, startEcho } from './support/workload'

const SAMPLES = path.join(ROOT, 'e2e/fixtures/formats')
const EXPORT = '/api/v1/tenants/acme/audit/export'

let folder: string
const storages: Storage[] = []
test.beforeAll(() => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'countersign-test-'))
})
test.afterAll(async () => {
  for (const storage of storages.splice(0)) await storage.remove()
  fs.rmSync(folder, { recursive: true })
})

const file = (name: string, content?: string | Buffer) => {
  if (content !== undefined) fs.writeFileSync(path.join(folder, name), content)
  return path.join(folder, name)
}
const newStorage = async (options = {}) => storages[storages.push(await scratchStorage(options)) - 1]!
const run = (command: string, name: string, { dataDir, databaseUrl }: Storage, env = {}) =>
  countersign([command, path.resolve(folder, name), '--data', dataDir], { DATABASE_URL: databaseUrl ?? '', ...env })
const refusal = (text: string) => ({ code: 2, output: expect.stringContaining(text) })

async function serving<T>(storage: Storage, work: (url: string, admin: Rest) => Promise<T>) {
  const { url, stop } = await runServer({ storage, env: { COUNTERSIGN_PRIVATE_HOSTS: '127.0.0.1' } })
  return signIn(url)
    .then((admin) => work(url, admin))
    .finally(stop)
}

/** Each table's rows, in no particular order. */
function contentsOf(name: string) {
  const [, ...tables] = gunzipSync(fs.readFileSync(file(name)))
    .toString()
    .split(/^(?=\[)/m)
  return tables.map((table) => table.split('\n').sort()).sort()
}

test('an embedded install restores whole, and an older backup fails against a later checkpoint', {
  tag: '@postgres',
}, async () => {
  const [source, target, upstream] = [await newStorage({ postgres: '' }), await newStorage(), await startEcho()]
  const awkward = 'é 😀 \\ " \u2028 \0 \n [x]'
  const token = await serving(source, async (url, admin) => {
    const token = await setUpAcme(url, admin, upstream.url)
    expect(await callOnce(url, token, 'add_note', { id: awkward })).toMatchObject({ ok: true })
    file('key.pem', await download(admin, '/api/v1/audit/public-key'))
    expect(await run('backup', 'busy.gz', source)).toEqual(refusal('Another Countersign is already using'))
    return token
  })
  expect(await run('backup', 'first.gz', source)).toMatchObject({ code: 0 })
  expect(fs.statSync(file('first.gz')).mode & 0o777).toBe(0o600)
  expect(await run('backup', 'first.gz', source)).toEqual(refusal('exists already'))
  await serving(source, (url) => callOnce(url, token, 'add_note', { id: 'after the backup' }))

  expect(await run('restore', 'first.gz', target)).toMatchObject({ code: 0 })
  expect(await run('restore', 'first.gz', target)).toEqual(refusal('not empty'))
  expect(await run('backup', 'again.gz', target)).toMatchObject({ code: 0 })
  expect(contentsOf('again.gz')).toEqual(contentsOf('first.gz'))

  await serving(target, async (url, admin) => {
    const verify = async (...more: string[]) =>
      countersign(['verify', file('log', await download(admin, EXPORT)), '--key', file('key.pem'), ...more])
    const later = ['--checkpoint', path.join(source.dataDir, 'checkpoints.jsonl')]
    expect(await verify()).toMatchObject({ code: 0 })
    expect(await verify(...later)).toEqual({ code: 1, output: expect.stringContaining('is missing') })

    expect(await callOnce(url, token, 'echo', { say: 'hello' })).toEqual({ ok: true, text: 'hello' })
    expect(await callOnce(url, token, 'add_note', { id: 'new' })).toMatchObject({ ok: true })
    expect(JSON.parse((await callOnce(url, token, 'find_notes', { ids: [awkward] })).text)).toEqual({
      count: 2,
      missing: [],
    })
    expect(await admin('POST', '/api/v1/tenants/acme/audit/verify')).toEqual({ intact: true, alarms: [] })
    expect(await verify(...later)).toEqual({ code: 1, output: expect.stringContaining('rewritten') })
  })
  upstream.close()
})

test('a bad backup is refused, and leaves the database empty for another try', { tag: '@postgres' }, async () => {
  const sample = path.join(SAMPLES, fs.readdirSync(SAMPLES)[0]!, 'backup.gz')
  const [bytes, target] = [fs.readFileSync(sample), await newStorage()]
  const edited = (from: string | RegExp, to: string) => gzipSync(gunzipSync(bytes).toString().replace(from, to))
  for (const [content, cause] of [
    [bytes.subarray(0, -1), 'cut off'],
    [bytes.subarray(0, bytes.length / 2), 'cut off'],
    [edited('["end"]\n', ''), 'cut off'],
    ['', 'not a backup'],
    ['{"tools":[]}', 'not a backup'],
    [edited('"countersign-backup",1', '"countersign-backup",2'), 'Upgrade Countersign'],
    [edited('_init', '_later'), 'Upgrade Countersign'],
    [edited('["end"]', '["table","Tenant"]\n{"slug":null}\n["end"]'), 'Nothing was restored'],
  ] as const)
    expect(await run('restore', file('bad.gz', content), target)).toEqual(refusal(cause))
  expect(await run('restore', sample, target, { COUNTERSIGN_SECRET: 'x'.repeat(32) })).toEqual(
    refusal('not the secret'),
  )
  expect(await run('backup', 'none.gz', target)).toEqual(refusal('no install'))
  expect(await run('restore', sample, target)).toMatchObject({ code: 0 })
})

for (const version of fs.readdirSync(SAMPLES)) {
  test(`the backup and export of ${version} still open, verify and serve`, { tag: '@postgres' }, async () => {
    const sample = (name: string) => path.join(SAMPLES, version, name)
    const key = ['--key', sample('public.pem')]
    expect(await countersign(['verify', sample('export.jsonl'), ...key])).toMatchObject({ code: 0 })
    const storage = await newStorage()
    expect(await run('restore', sample('backup.gz'), storage)).toMatchObject({ code: 0 })
    await serving(storage, async (url, admin) => {
      const answer = await callOnce(url, fs.readFileSync(sample('token.txt'), 'utf8'), 'find_notes', { ids: ['first'] })
      expect(JSON.parse(answer.text)).toEqual({ count: 1, missing: [] })
      expect(await admin('POST', '/api/v1/tenants/acme/audit/verify')).toEqual({ intact: true, alarms: [] })
      const now = file('now', await download(admin, EXPORT))
      expect(await countersign(['verify', now, ...key, '--checkpoint', sample('export.jsonl')])).toMatchObject({
        code: 0,
      })
    })
  })
}
