import { signIn } from '@/e2e/support/rest'
import { runServer } from '@/e2e/support/running-server'
import { signHeads } from '@/lib/audit/checkpoints/sign-heads'
import { sql } from '@/lib/db/db'
import { fillChain } from '@/lib/testing/fill-chain'
import type { Storage } from '@/lib/testing/scratch'
import { foreignTool, random, reworded, storedTool } from './make-tools'
import { addTenant, decideWaiting, importTools, withDatabase } from './session'

export const TENANTS = Array.from({ length: 200 }, (_, n) => `team-${n}`)

const SOURCE_SIZE = 1500

/** Fills the catalog through REST, as users would: the nth tenant has 1/n of the first one's tools. */
export async function seedCatalog(storage: Storage, tools: number, events: number): Promise<void> {
  const server = await runServer({ storage })
  const admin = await signIn(server.url)
  const weight = TENANTS.reduce((sum, _, n) => sum + 1 / (n + 1), 0)
  let made = 0
  for (const [n, slug] of TENANTS.entries()) {
    const tenant = await addTenant(server, slug, admin)
    const until = n === TENANTS.length - 1 ? tools : made + Math.floor(tools / weight / (n + 1))
    for (let source = 0; made < until; source++) {
      const file = Array.from({ length: Math.min(SOURCE_SIZE, until - made) }, () =>
        random() < 0.2 ? storedTool(made++) : foreignTool(made++),
      )
      await importTools(tenant, `source-${source}`, file)
      await decideWaiting(tenant, 'approve', Math.ceil(file.length * 0.6))
      await decideWaiting(tenant, random() < 0.5 ? 'reject' : 'park', Math.ceil(file.length * 0.05))
      await importTools(
        tenant,
        `source-${source}`,
        file.map((tool) => (random() < 0.1 ? reworded(tool) : tool)),
      )
    }
    if (n % 20 === 0) console.error(`Seeded ${made} of ${tools} tools…`)
  }
  await server.stop()

  await withDatabase(storage, async () => {
    const [row] = await sql<{ count: number }>('SELECT sum(seq)::int AS count FROM "Chain"')
    const missing = Math.max(0, events - (row?.count ?? 0))
    console.error(`Adding ${missing} calls to the log…`)
    for (const [n, share] of [0.7, 0.2, 0.1].entries())
      await fillChain(TENANTS[n] as string, Math.ceil(missing * share))
    await signHeads()
    await sql('VACUUM ANALYZE')
  })
}
