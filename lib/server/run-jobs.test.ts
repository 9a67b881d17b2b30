import { expect, test } from 'vitest'
import { sql } from '@/lib/db/db'
import { withServer } from '@/lib/testing/test-server'
import { takeTurn } from './run-jobs'

withServer()

test('of the replicas that ask, one gets each turn', async () => {
  const job = { name: 'sample', everyMs: 3_600_000, run: async () => {} }
  const takers = async () => (await Promise.all([job, job, job].map(takeTurn))).filter(Boolean).length
  expect([await takers(), await takers()]).toEqual([1, 0])
  await sql(`UPDATE "Job" SET "dueAt" = now() - interval '1 second' WHERE name = 'sample'`)
  expect([await takers(), await takers()]).toEqual([1, 0])
})
