import assert from 'node:assert/strict'
import { createPublicKey } from 'node:crypto'
import { Readable } from 'node:stream'
import type { Rest } from '@/e2e/support/rest'
import { callOnce, download } from '@/e2e/support/workload'
import type { Checkpoint } from '@/lib/audit/checkpoints/checkpoint'
import { verifyExport } from '@/lib/audit/verify/verify-export'
import type { Acknowledged } from './mixed-load'

type Restarted = { url: string; admin: Rest; token: string; witnesses: Checkpoint[]; forwarded: number }

const IDS_PER_CALL = 300

/** Throws unless the log is whole and holds all that was acknowledged. Resolves to its number of events. */
export async function checkSurvival({ url, admin, token, witnesses, forwarded }: Restarted, done: Acknowledged) {
  const text = await download(admin, '/api/v1/tenants/acme/audit/export')
  const key = createPublicKey(await download(admin, '/api/v1/audit/public-key'))
  const seen = witnesses.some(({ chain }) => chain === 'acme') ? witnesses : null
  await verifyExport(Readable.from([Buffer.from(text)]), [key], seen)
  for (const base of ['/api/v1', '/api/v1/tenants/acme'])
    assert.deepEqual(await admin('POST', `${base}/audit/verify`), { intact: true, alarms: [] })

  const events = text
    .trimEnd()
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line))
  const count = (type: string, tool: string) =>
    events.filter((event) => event.type === type && event.tool === tool).length
  const recorded = new Set(events.map(({ type, toolId }) => `${type} ${toolId}`))
  assert.ok(!events.some(({ type }) => type === 'log.alarm'), 'An intact log raised the alarm')
  assert.deepEqual(
    done.changes.filter((change) => !recorded.has(change)),
    [],
    'Acknowledged changes have no event',
  )
  assert.ok(
    done.followed.every((hash, at) => events[at]?.hash === hash),
    'An event that a follower saw is gone',
  )
  assert.ok(count('call.started', 'echo') >= forwarded, 'A request left with no record')
  assert.ok(count('call.finished', 'find_notes') >= done.reads, 'A result was released with no record')

  for (let at = 0; at <= done.notes.length; at += IDS_PER_CALL) {
    const answer = await callOnce(url, token, 'find_notes', { ids: done.notes.slice(at, at + IDS_PER_CALL) })
    const expected = { count: count('call.finished', 'add_note'), missing: [] }
    assert.deepEqual(JSON.parse(answer.text), expected, 'Writes and their events did not commit together')
  }
  return events.length
}
