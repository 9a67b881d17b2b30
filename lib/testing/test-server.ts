import { afterAll, beforeAll } from 'vitest'
import { setConfig } from '@/lib/runtime/config'
import { loadConfig, type Options } from '@/lib/runtime/load-config'
import { startServer } from '@/lib/server/start-server'
import { freePort, ROOT, type Storage, scratchStorage } from './scratch'

/** Runs the whole server but for the dashboard in this process, on a database of its own, for one test file. */
export function withServer({ env = {}, ...options }: Partial<Options> & { env?: Record<string, string> } = {}) {
  let storage: Storage
  let stop: (() => Promise<void>) | undefined
  beforeAll(async () => {
    storage = await scratchStorage()
    Object.assign(process.env, { DATABASE_URL: storage.databaseUrl ?? '', ...env })
    setConfig(loadConfig({ root: ROOT, data: storage.dataDir, port: await freePort(), ...options }))
    stop = await startServer(Promise.resolve((_, response) => response.writeHead(404).end()))
  })
  afterAll(async () => {
    await stop?.()
    await storage.remove()
  })
}
