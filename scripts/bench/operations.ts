import fs from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { runServer } from '@/e2e/support/running-server'
import type { Storage } from '@/lib/testing/scratch'
import { measureAnalysis } from './analysis'
import { measureCheck } from './check'
import { foreignTool, storedTool } from './make-tools'
import { elapsedMs, megabytes, ms, p95, percentile, perSecond, report, residentMb, times, timesOf } from './measure'
import { addTenant, decideWaiting, importTools } from './session'

// About 3 KB a tool, as in large public catalogs.
const PARAMETERS = 40

/** Starting, importing, creating and deciding, on a small install. `catalogFile` is a real catalog to time as well. */
export async function benchOperations(storage: Storage, catalogFile?: string): Promise<void> {
  await (await runServer({ storage })).stop()
  const began = performance.now()
  const server = await runServer({ storage })
  await (await fetch(`${server.url}/sign-in`)).text()
  report('Second start, until the first page', ms(performance.now() - began))
  const tenant = await addTenant(server, 'imports')
  await setTimeout(15_000)
  report('Memory when idle', megabytes(residentMb(server.child.pid as number)))

  const generated = (count: number) =>
    JSON.stringify(Array.from({ length: count }, (_, n) => foreignTool(n, PARAMETERS)))
  const files = {
    ...(catalogFile && { 'the given catalog': fs.readFileSync(catalogFile, 'utf8') }),
    '1,006 tools': generated(1006),
    '10,000 tools': generated(10_000),
  }
  for (const [at, [name, file]] of Object.entries(files).entries()) {
    let done = false
    const importing = elapsedMs(() => importTools(tenant, `source-${at}`, file)).finally(() => {
      done = true
    })
    const waits: number[] = []
    while (!done) waits.push(await elapsedMs(() => tenant.admin('GET', '/api/v1/tenants')), await setTimeout(100, 0))
    report(`Import of ${name}`, ms(await importing), `slowest other request meanwhile: ${ms(percentile(waits, 1))}`)
  }

  report('Bulk decision on 1,000 tools', ms(await elapsedMs(() => decideWaiting(tenant, 'reject'))))
  report(
    'Creating a tool among 11,000',
    p95(await timesOf(100, (n) => tenant.agent('POST', '/api/v1/tenants/imports/tools', storedTool(n)))),
  )
  await server.stop()

  report('`check`, handlers', perSecond(await measureCheck()), 'the whole command, with findings and hashes')
  const { handlersPerSecond, tenfoldRatios } = measureAnalysis()
  report(
    'The analysis alone, handlers',
    perSecond(handlersPerSecond),
    `ten times the source takes ${tenfoldRatios.map(times).join(' and ')} as long, at 16 and 59 KB`,
  )
}
