// Lists and forwarded calls through the built server, beside mcp-proxy in front of the same stdio server.
// It runs on the PostgreSQL server in TEST_DATABASE_URL if that is set, and otherwise on the embedded database.
import { spawn } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { createToken } from '@/e2e/support/publish'
import { signIn } from '@/e2e/support/rest'
import { runServer } from '@/e2e/support/running-server'
import type { Tool } from '@/lib/catalog/tool-view'
import { freePort, ROOT, scratchStorage } from '@/lib/testing/scratch'
import { drive, type Target, type Work } from './mcp/drive'

const ECHO = path.join(import.meta.dirname, 'mcp/echo-server.mjs')
const CALL = { name: 'echo_1', arguments: { text: 'hello' } }

const WORK: Record<string, Omit<Work, 'version'>> = {
  'tools/list, 1,000 tools, 16 connections': { method: 'tools/list', expected: 'echo_0', connections: 16 },
  'tools/call, 16 connections': { method: 'tools/call', params: CALL, expected: 'hello', connections: 16 },
  'tools/call with a progress token, 16 connections': {
    method: 'tools/call',
    params: { ...CALL, _meta: { progressToken: 1 } },
    expected: 'hello',
    connections: 16,
  },
  'tools/call, 1 connection': { method: 'tools/call', params: CALL, expected: 'hello', connections: 1 },
}

const undo: (() => unknown)[] = []

async function startCountersign(): Promise<Target> {
  const storage = await scratchStorage()
  undo.push(storage.remove)
  const servers = path.join(storage.dataDir, 'servers.json')
  fs.writeFileSync(servers, JSON.stringify({ mcpServers: { echo: { command: process.execPath, args: [ECHO] } } }))
  const server = await runServer({ storage, args: ['--servers', servers] })
  undo.push(server.stop)

  const admin = await signIn(server.url)
  await admin('POST', '/api/v1/tenants', { slug: 'bench', name: 'Bench' })
  await admin('POST', '/api/v1/tenants/bench/upstreams', { name: 'echo', server: 'echo', prefix: '' })
  const items = (await admin('GET', '/api/v1/tools?limit=1000')).items.map(({ id, hash }: Tool) => ({ id, hash }))
  const { done } = await admin('POST', '/api/v1/reviews', { items, decision: 'approve', note: 'They only echo.' })
  if (done.length !== 1000) throw new Error(`Only ${done.length} tools were approved.`)
  const token = await createToken(admin, 'bench', ['read'])
  return { url: `${server.url}/mcp/bench`, headers: { authorization: `Bearer ${token}` } }
}

async function startPeer(): Promise<Target> {
  const port = await freePort()
  const bin = path.join(ROOT, 'node_modules/.bin/mcp-proxy')
  const args = [bin, '--host', '127.0.0.1', '--port', String(port), '--', process.execPath, ECHO]
  const child = spawn(process.execPath, args, { stdio: 'ignore' })
  undo.push(() => child.kill())
  while (!(await fetch(`http://127.0.0.1:${port}/ping`).catch(() => null))) {
    if (child.exitCode !== null) throw new Error('mcp-proxy did not start.')
    await setTimeout(100)
  }
  return { url: `http://127.0.0.1:${port}/mcp` }
}

try {
  const [ours, peer] = [await startCountersign(), await startPeer()]
  const rows = []
  for (const [name, work] of Object.entries(WORK)) {
    for (const version of ['2025-11-25', '2026-07-28'] as const) {
      const [mine, theirs] = [await drive(ours, { ...work, version }), await drive(peer, { ...work, version })]
      rows.push({
        work: name,
        version,
        'a second': Math.round(mine.perSecond),
        'mcp-proxy': Math.round(theirs.perSecond),
        ratio: Number((mine.perSecond / theirs.perSecond).toFixed(2)),
        'median ms': Number(mine.medianMs.toFixed(2)),
        'mcp-proxy ms': Number(theirs.medianMs.toFixed(2)),
      })
    }
  }
  console.table(rows)
} finally {
  for (const step of undo.reverse()) await step()
}
