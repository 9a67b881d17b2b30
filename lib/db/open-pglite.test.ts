import fs from 'node:fs'
import path from 'node:path'
import { expect, test, vi } from 'vitest'
import { scratchStorage } from '@/lib/testing/scratch'
import { openPglite } from './open-pglite'

test('each commit of the embedded database is flushed to disk', async () => {
  const storage = await scratchStorage({ postgres: '' })
  const folder = path.join(storage.dataDir, 'database')
  const database = await openPglite(folder)
  await database.exec('CREATE TABLE notes (id int)')
  const flushed: number[] = []
  const flush = vi.spyOn(fs, 'fdatasyncSync').mockImplementation((fd) => void flushed.push(fs.fstatSync(fd).ino))
  for (const id of [1, 2, 3]) await database.query('INSERT INTO notes VALUES ($1)', [id])
  flush.mockRestore()

  const wal = path.join(folder, 'pg_wal')
  const logFiles = fs.readdirSync(wal).map((name) => fs.statSync(path.join(wal, name)).ino)
  await database.close()
  await storage.remove()
  expect(flushed.filter((file) => logFiles.includes(file))).toHaveLength(3)
})
