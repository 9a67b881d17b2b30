import fs from 'node:fs'
import path from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { ROOT, scratchStorage } from '@/lib/testing/scratch'
import { backUp } from './back-up'
import { findTables } from './find-tables'
import { inTransaction } from './in-transaction'
import { restore } from './restore'

const SAMPLE = path.join(ROOT, 'e2e/fixtures/formats/0.1.0/backup.gz')

test('an older backup is loaded into its own schema, and then migrated forward', async () => {
  const { dataDir, databaseUrl, remove } = await scratchStorage()
  vi.stubEnv('DATABASE_URL', databaseUrl ?? '')
  const root = path.join(dataDir, 'later-version')
  const added = path.join(root, 'prisma/migrations/99990101000000_rename')
  fs.cpSync(path.join(ROOT, 'prisma/migrations'), path.dirname(added), { recursive: true })
  fs.symlinkSync(path.join(ROOT, 'dist'), path.join(root, 'dist'))
  fs.mkdirSync(added)
  fs.writeFileSync(path.join(added, 'migration.sql'), 'ALTER TABLE "Tenant" RENAME name TO title')

  await restore({ root, dataDir }, SAMPLE)
  const { rows } = await inTransaction({ root, dataDir, databaseUrl }, '', (client) =>
    client.query('SELECT title FROM "Tenant"'),
  )
  await remove()
  expect(rows).toEqual([{ title: 'Acme' }])
})

test("another program's table in the same database stays out of a backup, which therefore restores", async () => {
  const [source, target] = [await scratchStorage(), await scratchStorage()]
  onTestFinished(async () => void (await Promise.all([source.remove(), target.remove()])))
  const [from, to] = [source, target].map((storage) => ({ root: ROOT, ...storage }))
  const file = path.join(source.dataDir, 'backup.gz')
  vi.stubEnv('DATABASE_URL', source.databaseUrl ?? '')
  const { tables } = await restore(from, SAMPLE)
  await inTransaction(from, '', (client) => client.query('CREATE TABLE payroll AS SELECT 1 AS salary'))
  expect(await backUp(from, file)).toMatchObject({ tables })

  vi.stubEnv('DATABASE_URL', target.databaseUrl ?? '')
  await restore(to, file)
  expect(await inTransaction(to, '', findTables)).not.toContain('payroll')
})
