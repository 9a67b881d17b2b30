import { once } from 'node:events'
import fs from 'node:fs'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { describe, expect, test, vi } from 'vitest'
import { getTool } from '@/lib/catalog/get-tool'
import { patchTool } from '@/lib/catalog/patch-tool'
import { retireTool } from '@/lib/catalog/retire-tool'
import { db, sql } from '@/lib/db/db'
import { config } from '@/lib/runtime/config'
import { closingOf, exportLines, OPERATOR, verifyLines } from '@/lib/testing/audit-log'
import { fillChain } from '@/lib/testing/fill-chain'
import { eventsOf, makePerson, makeTenant } from '@/lib/testing/make'
import { freePort } from '@/lib/testing/scratch'
import { tamper } from '@/lib/testing/tamper'
import { withServer } from '@/lib/testing/test-server'
import { INSTANCE_CHAIN } from '../chain'
import type { Checkpoint } from '../checkpoints/checkpoint'
import { heldFile, readHeld } from '../checkpoints/held-checkpoints'
import { signHeads } from '../checkpoints/sign-heads'
import { checkApprovals } from './check-approvals'
import { findAlarms } from './find-alarms'
import { verifyChain } from './verify-chain'

const port = await freePort()

// The real timers run throughout, and fast, so that a false alarm under concurrent writes would show.
withServer({
  env: {
    COUNTERSIGN_CHECKPOINT_SECONDS: '0.2',
    COUNTERSIGN_VERIFY_SECONDS: '0.2',
    COUNTERSIGN_CHECKPOINT_URL: `http://127.0.0.1:${port}/checkpoints`,
    COUNTERSIGN_PRIVATE_HOSTS: '127.0.0.1',
  },
})

const soon = <T>(check: () => T | Promise<T>) => vi.waitFor(check, { timeout: 40_000, interval: 100 })
const alarmsOf = async (tenant: string) => (await findAlarms(OPERATOR)).filter(({ chain }) => chain === tenant)
const alarmOf = (tenant: string) => soon(async () => (await alarmsOf(tenant))[0]!.detail)
const heldOf = (tenant: string) => readHeld(config().dataDir).get(tenant)!

async function signedTenant() {
  const world = await makeTenant()
  await fillChain(world.tenant, 9)
  await signHeads(world.tenant)
  return world
}

async function cutTo(tenant: string, seq: number) {
  await tamper(
    `WITH cut AS (DELETE FROM "AuditEvent" WHERE chain = $1 AND seq > $2),
       forgotten AS (DELETE FROM "Checkpoint" WHERE chain = $1)
     UPDATE "Chain" SET seq = $2, head = (SELECT line::json->>'hash' FROM "AuditEvent" WHERE chain = $1 AND seq = $2) WHERE id = $1`,
    tenant,
    seq,
  )
}

test('an idle chain is signed again and again, into a file that does not grow, and to the webhook', async () => {
  const { tenant } = await signedTenant()
  const received: Checkpoint[] = []
  const receiver = createServer(async (request, response) => {
    const { checkpoints } = (await json(request)) as { checkpoints: Checkpoint[] }
    received.push(...checkpoints.filter(({ chain }) => chain === tenant))
    response.end()
  }).listen(port, '127.0.0.1')
  await once(receiver, 'listening')
  await soon(() => expect(new Set(received.map(({ at }) => at)).size).toBeGreaterThan(2))
  receiver.close()
  expect(fs.readFileSync(heldFile(config().dataDir), 'utf8').trim().split('\n')).toHaveLength(2)
  expect((await verifyLines(await exportLines(tenant), { witnesses: received })).compared).toEqual(received)
})

test('honest work raises no alarm', async () => {
  const { tenant, agent, publish, decide } = await makeTenant()
  for (const [round, decision] of ['revoke', 'reject', 'park', 'approve', 'revoke', 'reject'].entries()) {
    const tool = await publish({ name: `tool_${round}` })
    const patched = await patchTool(agent, tool.id, { anchor: tool.hash, title: 'Changed' })
    await Promise.all([decide(patched, decision), fillChain(tenant, 50), verifyChain(OPERATOR, tenant)])
  }
  expect(await findAlarms(OPERATOR)).toEqual([])
  expect((await eventsOf(tenant)).map(({ type }) => type)).not.toContain('tool.quarantined')
})

test('the database refuses to change events, revisions and reviews', async () => {
  await (await makeTenant()).publish()
  for (const table of ['"AuditEvent"', '"Revision"', '"Review"']) {
    for (const statement of [`UPDATE ${table} SET "toolId" = 'x'`, `DELETE FROM ${table}`, `TRUNCATE ${table}`])
      await expect(sql(statement)).rejects.toThrow('append-only')
  }
})

describe('the background check raises the alarm', () => {
  test('on an edited event, until it is put back and an admin verifies', async () => {
    const { tenant, reviewer, member } = await signedTenant()
    const replace = (from: string, to: string) =>
      tamper('UPDATE "AuditEvent" SET line = replace(line, $2, $3) WHERE chain = $1 AND seq = 4', tenant, from, to)
    await replace('get_note', 'get_nose')
    expect(await alarmOf(tenant)).toMatch('Event 4 was altered')
    await soon(async () => {
      for (const chain of [INSTANCE_CHAIN, tenant])
        expect(
          (await eventsOf(chain)).filter((event) => event.type === 'log.alarm' && event.log === tenant),
        ).toHaveLength(1)
    })
    await expect(verifyLines(await exportLines(tenant))).rejects.toMatchObject({ seq: 4 })
    expect(await findAlarms(reviewer)).toHaveLength(1)
    expect([await findAlarms(member), await findAlarms(await makePerson('admin', 'elsewhere'))]).toEqual([[], []])

    expect(await verifyChain(OPERATOR, tenant)).toMatchObject({ intact: false })
    await replace('get_nose', 'get_note')
    await soon(async () => expect(await verifyChain(OPERATOR, tenant)).toEqual({ intact: true, alarms: [] }))
  })

  test.each([
    ['DELETE FROM "AuditEvent" WHERE chain = $1 AND seq = 1', 'Event 1 is missing'],
    [`UPDATE "AuditEvent" SET "actorId" = 'other' WHERE chain = $1 AND seq = 5`, 'Event 5 was altered: its columns'],
    [`INSERT INTO "AuditEvent" VALUES ($1, 99, now(), 'x', NULL, NULL, NULL, '{}')`, "past the log's end"],
    ['DELETE FROM "Chain" WHERE id = $1', 'The whole log is gone'],
  ])('after %s', async (statement, detail) => {
    const { tenant } = await signedTenant()
    await tamper(statement, tenant)
    expect(await alarmOf(tenant)).toMatch(detail)
  })

  test('on a cut tail, and signs nothing more, however far the log grows again', async () => {
    const { tenant } = await signedTenant()
    const { size, head } = heldOf(tenant)
    await cutTo(tenant, 6)
    await alarmOf(tenant)
    await fillChain(tenant, 20)
    expect((await signHeads()).has(tenant)).toBe(false)
    expect(heldOf(tenant)).toMatchObject({ size, head })
    await expect(verifyLines(await exportLines(tenant))).rejects.toThrow('no signed checkpoint closes it')
  })

  test('on an old approval that was put back, and quarantines the tool', async () => {
    const { tenant, reviewer, publish, decide } = await makeTenant()
    const [tool, honest] = [await publish(), await publish({ name: 'honest' })]
    const approved = await db().tool.findUniqueOrThrow({ where: { id: tool.id } })
    await decide(tool, 'revoke')
    await db().tool.update({ where: { id: tool.id }, data: approved })
    expect(await alarmOf(tenant)).toMatch('get_note is back in quarantine')
    expect(await db().tool.findUnique({ where: { id: tool.id } })).toMatchObject({ liveHash: null, reason: 'tampered' })
    expect(await getTool(reviewer, honest.id)).toMatchObject({ status: 'approved' })
  })

  test('on an old approval that was put back with its withdrawal deleted, though only as a gap in the chain', async () => {
    const { tenant, agent, publish } = await makeTenant()
    const { id, hash } = await publish()
    const approved = await db().tool.findUniqueOrThrow({ where: { id } })
    await retireTool(agent, id, { anchor: hash })
    const { size } = (await signHeads(tenant)).get(tenant)!
    await tamper('DELETE FROM "AuditEvent" WHERE chain = $1 AND seq = $2', tenant, size)
    await db().tool.update({ where: { id }, data: approved })
    expect(await checkApprovals(tenant)).toBe(true)
    expect(await alarmOf(tenant)).toMatch(`Event ${size} is missing`)
  })

  test('on an approval that cannot be read', async () => {
    const { tenant, publish } = await makeTenant()
    await db().tool.update({ where: { id: (await publish()).id }, data: { approval: '{' } })
    expect(await alarmOf(tenant)).toMatch('cannot be read')
  })

  test('on an approval whose own event was edited, and quarantines the tool', async () => {
    const { tenant, publish } = await makeTenant()
    const { id } = await publish()
    await tamper(`UPDATE "AuditEvent" SET line = replace(line, 'Read it', 'Saw it') WHERE chain = $1`, tenant)
    await soon(async () => expect(await db().tool.findUnique({ where: { id } })).toMatchObject({ reason: 'tampered' }))
  })
})

test('a replica with an empty folder goes on from the checkpoints in the database, and does not sign a cut log', async () => {
  const [whole, cut] = [await signedTenant(), await signedTenant()]
  const stored = await db().checkpoint.findMany({ where: { chain: cut.tenant } })
  const last = closingOf(await exportLines(whole.tenant))
  await cutTo(cut.tenant, 3)
  await db().checkpoint.createMany({ data: stored, skipDuplicates: true })
  await signHeads()
  fs.rmSync(heldFile(config().dataDir))
  const signed = await signHeads()
  expect(signed.get(whole.tenant)).toMatchObject({ size: last.size, head: last.head })
  expect(signed.has(cut.tenant)).toBe(false)
})
