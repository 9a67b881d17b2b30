import fs from 'node:fs'
import path from 'node:path'
import { expect, test, vi } from 'vitest'
import { ROOT, scratchStorage } from '@/lib/testing/scratch'
import { inTransaction } from './in-transaction'
import { restore } from './restore'

test('an older backup is loaded into its own schema, and then migrated forward', async () => {
  const { dataDir, databaseUrl, remove } = await scratchStorage()
  vi.stubEnv('DATABASE_URL', databaseUrl ?? '')
  const root = path.join(dataDir, 'later-version')
  const added = path.join(root, 'prisma/migrations/99990101000000_rename')
  fs.cpSync(path.join(ROOT, 'prisma/migrations'), path.dirname(added), { recursive: true })
  fs.symlinkSync(path.join(ROOT, 'dist'), path.join(root, 'dist'))
  fs.mkdirSync(added)
  fs.writeFileSync(path.join(added, 'migration.sql'), 'ALTER TABLE "Tenant" RENAME name TO title')
  const samples = path.join(ROOT, 'e2e/fixtures/formats')

  await restore({ root, dataDir }, path.join(samples, fs.readdirSync(samples)[0]!, 'backup.gz'))
  const { rows } = await inTransaction({ root, dataDir, databaseUrl }, '', (client) =>
    client.query('SELECT title FROM "Tenant"'),
  )
  await remove()
  expect(rows).toEqual([{ title: 'Acme' }])
})
