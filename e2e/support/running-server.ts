import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import path from 'node:path'
import { freePort, ROOT, type Storage, scratchStorage } from '@/lib/testing/scratch'

export const BIN = path.join(ROOT, 'dist/countersign.js')
export const ADMIN = { email: 'admin@example.com', password: 'correct horse battery staple' }

export type ServerOptions = {
  args?: string[]
  env?: Record<string, string>
  storage?: Storage
  port?: number
  bin?: string
}

export type RunningServer = {
  url: string
  port: number
  storage: Storage
  child: ChildProcess
  /** All that it has printed. */
  output(): string
  /** Removes the storage too, unless the caller supplied it. */
  stop(signal?: NodeJS.Signals): Promise<void>
}

/** The built `countersign serve`, as a process of its own, with `ADMIN` made unattended. */
export async function runServer({
  args = [],
  env = {},
  bin = BIN,
  ...given
}: ServerOptions = {}): Promise<RunningServer> {
  const storage = given.storage ?? (await scratchStorage())
  const port = given.port ?? (await freePort())
  const child = spawn(process.execPath, [bin, 'serve', '--port', String(port), '--data', storage.dataDir, ...args], {
    env: {
      ...process.env,
      DATABASE_URL: storage.databaseUrl ?? '',
      COUNTERSIGN_ADMIN_EMAIL: ADMIN.email,
      COUNTERSIGN_ADMIN_PASSWORD: ADMIN.password,
      ...env,
    },
  })
  // A test or benchmark that fails half way must not leave its server behind.
  const end = () => child.kill()
  process.once('exit', end)
  child.once('exit', () => process.off('exit', end))
  let output = ''
  const exited = once(child, 'exit')
  await new Promise((resolve, reject) => {
    const hear = (chunk: Buffer) => {
      output += chunk
      if (output.includes('is ready at')) resolve(null)
    }
    child.stdout.on('data', hear)
    child.stderr.on('data', hear)
    child.on('close', () => reject(new Error(`The server ended:\n${output}`)))
  })
  return {
    url: `http://127.0.0.1:${port}`,
    port,
    storage,
    child,
    output: () => output,
    async stop(signal = 'SIGTERM') {
      child.kill(signal)
      await exited
      if (!given.storage) await storage.remove()
    },
  }
}
