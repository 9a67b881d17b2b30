import { spawn } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { runServer } from '@/e2e/support/running-server'
import { sql } from '@/lib/db/db'
import { freePort, ROOT, type Storage } from '@/lib/testing/scratch'
import { ADDS, toolArguments } from '@/lib/testing/tool-arguments'
import { measureBareSandbox } from './bare-sandbox'
import { type Driver, driveMcp, ERAS } from './mcp-driver'
import { megabytes, ms, percentile, perSecond, rateOf, report, residentMb, times, timesOf } from './measure'
import { addTenant, decideWaiting, withDatabase } from './session'

const ECHO = path.join(import.meta.dirname, 'echo-server.mjs')
const CONNECTIONS = 16

let calls = 0
const echo = (driver: Driver) => () =>
  driver.send('tools/call', { name: `echo_${calls++ % 50}`, arguments: { text: `message ${calls}` } })
const medianOf = async (work: () => Promise<unknown>) => percentile(await timesOf(1000, work), 0.5)

async function measureGateway(address: string, token?: string) {
  const figures = []
  for (const era of ERAS) {
    const driver = await driveMcp(address, era, token)
    const [lists, calls] = [
      await rateOf(CONNECTIONS, () => driver.send('tools/list')),
      await rateOf(CONNECTIONS, echo(driver)),
    ]
    figures.push({ era, lists, calls, medianMs: await medianOf(echo(driver)) })
    await driver.close()
  }
  return figures
}

async function measurePeer() {
  const port = await freePort()
  const bin = path.join(ROOT, 'node_modules/mcp-proxy/dist/bin/mcp-proxy.mjs')
  const peer = spawn(
    process.execPath,
    [bin, '--host', '127.0.0.1', '--port', String(port), '--', process.execPath, ECHO],
    { stdio: 'ignore' },
  )
  try {
    for (let tries = 0; tries < 100 && !(await fetch(`http://127.0.0.1:${port}/ping`).catch(() => null)); tries++)
      await setTimeout(100)
    return await measureGateway(`http://127.0.0.1:${port}/mcp`)
  } finally {
    peer.kill()
  }
}

function measureCommit(storage: Storage): Promise<number> {
  return withDatabase(storage, async () => {
    await sql('CREATE TABLE commits (at timestamptz)')
    return medianOf(() => sql('INSERT INTO commits VALUES (now())')).finally(() => sql('DROP TABLE commits'))
  })
}

/** Lists and calls through the MCP endpoint, beside mcp-proxy, which checks and logs nothing, on the same upstream. */
export async function benchCalls(storage: Storage): Promise<void> {
  const commitMs = await measureCommit(storage)
  const bare = await measureBareSandbox()
  const peer = await measurePeer()

  const servers = path.join(storage.dataDir, 'mcp.json')
  fs.writeFileSync(servers, JSON.stringify({ mcpServers: { echo: { command: process.execPath, args: [ECHO] } } }))
  const server = await runServer({ storage, args: ['--servers', servers] })
  const tenant = await addTenant(server, 'calls')
  await tenant.admin('POST', '/api/v1/tenants/calls/upstreams', { name: 'echo', server: 'echo', prefix: '' })
  await decideWaiting(tenant, 'approve')
  const address = `${server.url}/mcp/calls`

  for (const [at, { era, lists, calls, medianMs }] of (await measureGateway(address, tenant.token)).entries()) {
    const other = peer[at] as (typeof peer)[number]
    report(
      `\`tools/list\`, 1,000 tools, ${era}`,
      perSecond(lists),
      `${times(lists / other.lists)} mcp-proxy's ${perSecond(other.lists)}`,
    )
    report(
      `Forwarded calls, ${era}`,
      perSecond(calls),
      `${times(calls / other.calls)} mcp-proxy's ${perSecond(other.calls)}`,
    )
    report(
      `The same on one connection, median`,
      ms(medianMs),
      `mcp-proxy: ${ms(other.medianMs)}; one durable commit: ${ms(commitMs)}`,
    )
  }

  const add = {
    name: 'add_note',
    annotations: ADDS,
    handlerFunction: "async ({ id }, ctx) => ctx.data.insert('notes', { id, text: 'A note.' })",
  }
  for (const overrides of [{}, add]) await tenant.agent('POST', '/api/v1/tenants/calls/tools', toolArguments(overrides))
  await decideWaiting(tenant, 'approve')
  const driver = await driveMcp(address, ERAS[1], tenant.token)
  let notes = 0
  const writes = await rateOf(CONNECTIONS, () =>
    driver.send('tools/call', { name: 'add_note', arguments: { id: `note-${notes++}` } }),
  )
  const reads = await rateOf(CONNECTIONS, () =>
    driver.send('tools/call', { name: 'get_note', arguments: { id: `note-${calls++ % notes}` } }),
  )
  report(
    'A stored tool that reads one document',
    perSecond(reads),
    `${times(reads / bare.perSecond)} the bare sandbox's ${perSecond(bare.perSecond)}`,
  )
  report('A stored tool that inserts one', perSecond(writes))
  report('The bare sandbox, median', ms(bare.medianMs), `a new instance for each call: ${ms(bare.baselineMs)}`)

  const memory = [residentMb(server.child.pid as number)]
  for (let round = 0; round < 2; round++) {
    let left = 100_000
    await Promise.all(
      Array.from({ length: CONNECTIONS }, async () => {
        while (left-- > 0) await echo(driver)()
      }),
    )
    memory.push(residentMb(server.child.pid as number))
  }
  report('Memory under load; after 100,000 more calls; after 200,000', memory.map(megabytes).join('; '))
  await driver.close()
  await server.stop()
}
