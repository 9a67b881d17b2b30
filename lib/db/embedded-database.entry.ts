// The embedded database's process. It lives exactly as long as its parent, and holds the data folder's lock.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { PGLiteSocketServer } from '@electric-sql/pglite-socket'
import { waitForLock } from 'fs-native-extensions'
import { openPglite } from './open-pglite'
import type { Greeting } from './start-embedded'

// Long enough for the database of a server that was just killed to close.
const LOCK_WAIT_MS = 4000

const dataDir = process.argv[2] as string
const greet = (greeting: Greeting, then = () => {}) => process.send?.(greeting, then)

// A terminal signals the whole group, but the server needs its database until its calls have drained.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {})

// The system releases this lock when the process ends, however it ends, so it is never stale.
const lock = waitForLock(fs.openSync(path.join(dataDir, 'lock'), 'a+')).then(() => true)
if (await Promise.race([lock, setTimeout(LOCK_WAIT_MS, false)])) {
  await serve()
} else {
  const refusal = `Another Countersign is already using ${dataDir}. Stop it, or choose another folder with --data.`
  greet({ refusal }, () => process.kill(process.pid, 'SIGKILL'))
}

async function serve(): Promise<void> {
  const database = await openPglite(path.join(dataDir, 'database'))
  // PGlite has no authentication: only the folder's 0700 mode keeps other users off the socket.
  const socketDir = fs.mkdtempSync(path.join(os.tmpdir(), 'countersign-'))
  const server = new PGLiteSocketServer({
    db: database,
    path: path.join(socketDir, '.s.PGSQL.5432'),
    maxConnections: 4,
  })
  await server.start()

  const stop = async () => {
    await server.stop()
    await database.close()
    fs.rmSync(socketDir, { recursive: true, force: true })
    process.exit(0)
  }
  if (!process.connected) return stop()
  process.on('disconnect', stop)
  greet({ socketDir })
}
