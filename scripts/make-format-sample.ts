// `npx tsx scripts/make-format-sample.ts`, after `npm run build`. It writes a backup and an export as this version
// makes them. Commit them with a release, and never remove an earlier release's: later versions must read them all.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { signIn } from '@/e2e/support/rest'
import { runServer } from '@/e2e/support/running-server'
import { callOnce, download, setUpAcme } from '@/e2e/support/workload'
import { countersign } from '@/lib/testing/countersign'
import { ROOT, scratchStorage } from '@/lib/testing/scratch'
import { version } from '../package.json'

const folder = path.join(ROOT, 'e2e/fixtures/formats', version)
const save = (name: string, text: string) => fs.writeFileSync(path.join(folder, name), text)
fs.rmSync(folder, { recursive: true, force: true })
fs.mkdirSync(folder, { recursive: true })

const storage = await scratchStorage({ postgres: '' })
const { url, stop } = await runServer({ storage })
try {
  const admin = await signIn(url)
  const token = await setUpAcme(url, admin)
  assert.ok((await callOnce(url, token, 'add_note', { id: 'first' })).ok)
  await callOnce(url, token, 'no_such_tool')
  await admin('POST', '/api/v1/audit/rotate-key')
  save('export.jsonl', await download(admin, '/api/v1/tenants/acme/audit/export'))
  save('public.pem', await download(admin, '/api/v1/audit/public-key'))
  save('token.txt', token)
} finally {
  await stop()
}
const { code, output } = await countersign(['backup', path.join(folder, 'backup.gz'), '--data', storage.dataDir])
await storage.remove()
assert.equal(code, 0, output)
console.log(`Wrote ${path.relative(ROOT, folder)}`)
