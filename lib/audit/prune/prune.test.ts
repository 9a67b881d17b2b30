import { expect, test } from 'vitest'
import { db, sql } from '@/lib/db/db'
import { closingOf, exportLines, OPERATOR, verifyLines } from '@/lib/testing/audit-log'
import { fillChain } from '@/lib/testing/fill-chain'
import { makePerson, makeTenant } from '@/lib/testing/make'
import { tamper } from '@/lib/testing/tamper'
import { withServer } from '@/lib/testing/test-server'
import { signHeads } from '../checkpoints/sign-heads'
import { followLog } from '../follow-log'
import { checkChain } from '../watch/check-chain'
import { verifyChain } from '../watch/verify-chain'
import { pruneLog } from './prune-log'

withServer()

async function exportedTenant(calls = 10) {
  const world = await makeTenant()
  const [live, revoked] = [await world.publish(), await world.publish({ name: 'revoked' })]
  const approvedRow = await db().tool.findUniqueOrThrow({ where: { id: revoked.id } })
  await world.decide(revoked, 'revoke')
  await fillChain(world.tenant, calls)
  const receipt = closingOf(await exportLines(world.tenant))
  await fillChain(world.tenant, 5)
  return { ...world, live, approvedRow, receipt }
}

test('pruning is recorded, and what remains verifies and keeps its approvals', async () => {
  const { tenant, receipt, live } = await exportedTenant(2500)
  const through = receipt.size
  expect(await pruneLog(await makePerson('admin', tenant), tenant, receipt)).toEqual({ first: 1, through })

  const rest = await exportLines(tenant)
  expect((await verifyLines(rest, { witnesses: [receipt] })).closing).toMatchObject({ first: through + 1 })
  expect(JSON.parse(rest.at(-2)!)).toMatchObject({ type: 'log.pruned', first: 1, through, lastHash: receipt.head })
  const kept = await db().auditEvent.findMany({
    where: { chain: tenant, seq: { lte: through } },
    orderBy: { seq: 'asc' },
  })
  expect(kept.map(({ type }) => type)).toEqual(['tool.approved', 'tool.approved', 'tool.revoked'])
  expect(await verifyChain(OPERATOR, tenant)).toEqual({ intact: true, alarms: [] })
  expect(await db().tool.findUnique({ where: { id: live.id } })).toMatchObject({ status: 'approved' })
  expect(await followLog(OPERATOR, tenant, { limit: 1 })).toMatchObject({
    nextCursor: through + 1,
    prunedThrough: through,
  })
  await expect(sql('DELETE FROM "AuditEvent" WHERE chain = $1', [tenant])).rejects.toThrow('append-only')

  await pruneLog(OPERATOR, tenant, closingOf(await exportLines(tenant)))
  expect(await verifyLines(await exportLines(tenant))).toBeTruthy()
  expect(await verifyChain(OPERATOR, tenant)).toMatchObject({ intact: true })
})

test('only an admin prunes, and only what an export covers from the start', async () => {
  const { tenant, receipt, reviewer } = await exportedTenant()
  const scheduled = (await signHeads(tenant)).get(tenant)
  const foreign = (await exportedTenant()).receipt
  await expect(pruneLog(reviewer, tenant, receipt)).rejects.toMatchObject({ code: 'forbidden' })
  for (const input of [scheduled, foreign, { ...receipt, size: receipt.size + 1 }, {}])
    await expect(pruneLog(OPERATOR, tenant, input)).rejects.toThrow('the last line of an export')
  const later = closingOf(await exportLines(tenant, { from: receipt.size }))
  await expect(pruneLog(OPERATOR, tenant, later)).rejects.toThrow('Prune the earlier events first')
  await pruneLog(OPERATOR, tenant, receipt)
  await expect(pruneLog(OPERATOR, tenant, receipt)).rejects.toThrow('pruned already')
  await expect(exportLines(tenant, { from: 0 })).rejects.toThrow('were pruned')
})

test('a start cut off by anyone else does not verify, even with a row that claims a pruning', async () => {
  const { tenant, receipt } = await exportedTenant()
  await db().pruning.create({ data: { chain: tenant, through: receipt.size, head: receipt.head, kept: '', mac: '' } })
  await sql('DELETE FROM "AuditEvent" WHERE chain = $1 AND seq <= $2', [tenant, receipt.size])
  await expect(verifyLines(await exportLines(tenant))).rejects.toMatchObject({ seq: 1 })
  expect(await checkChain(tenant)).toBe(false)
})

test('a revocation cannot be made to vanish, before a pruning or after it', async () => {
  const drop = (tenant: string) => tamper(`DELETE FROM "AuditEvent" WHERE chain = $1 AND type = 'tool.revoked'`, tenant)
  const before = await exportedTenant()
  await drop(before.tenant)
  await expect(pruneLog(OPERATOR, before.tenant, before.receipt)).rejects.toThrow('Pruning would hide a fault')

  const { tenant, receipt, approvedRow } = await exportedTenant()
  await pruneLog(OPERATOR, tenant, receipt)
  await db().tool.update({ where: { id: approvedRow.id }, data: approvedRow })
  expect((await verifyChain(OPERATOR, tenant)).alarms).toMatchObject([{ kind: 'approval' }])
  await drop(tenant)
  expect(await checkChain(tenant)).toBe(false)
})
