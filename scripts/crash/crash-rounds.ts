import fs from 'node:fs'
import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { signIn } from '@/e2e/support/rest'
import { runServer } from '@/e2e/support/running-server'
import { setUpAcme, startEcho } from '@/e2e/support/workload'
import { readHeld } from '@/lib/audit/checkpoints/held-checkpoints'
import type { Storage } from '@/lib/testing/scratch'
import { checkSurvival } from './check-survival'
import { type Acknowledged, mixedLoad } from './mixed-load'

/** Kills a loaded server again and again, and throws at the first loss. Every other round kills the embedded database too. */
export async function crashRounds(storage: Storage, rounds: number, report = (_: string) => {}): Promise<Acknowledged> {
  const pidFile = path.join(storage.dataDir, 'database.pid')
  const notePid = `if (process.argv[1]?.endsWith('embedded-database.js'))
    process.getBuiltinModule('fs').writeFileSync(${JSON.stringify(pidFile)}, String(process.pid))`
  const env = {
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(notePid)}`,
    COUNTERSIGN_PRIVATE_HOSTS: '127.0.0.1',
    // So that kills also land in the middle of signing and verifying.
    COUNTERSIGN_CHECKPOINT_SECONDS: '0.1',
    COUNTERSIGN_VERIFY_SECONDS: '0.5',
  }
  const done: Acknowledged = { notes: [], reads: 0, changes: [], followed: [] }
  const upstream = await startEcho()
  let server = await runServer({ storage, env })
  try {
    const { url, port } = server
    const admin = await signIn(url)
    const token = await setUpAcme(url, admin, upstream.url)
    for (let round = 1; round <= rounds; round++) {
      const killing = new AbortController()
      const load = mixedLoad(url, admin, token, done, killing.signal)
      const enough = done.notes.length + 20 + ((round * 17) % 40)
      const loaded = async () => {
        while (done.notes.length < enough && !killing.signal.aborted) await setTimeout(round % 7)
      }
      await Promise.race([load, loaded()]).finally(() => killing.abort())
      const databaseToo = !storage.databaseUrl && round % 2 === 0
      if (databaseToo) process.kill(Number(fs.readFileSync(pidFile, 'utf8')), 'SIGKILL')
      await server.stop('SIGKILL')
      await load

      const witnesses = [...readHeld(storage.dataDir).values()]
      server = await runServer({ storage, env, port })
      const events = await checkSurvival({ url, admin, token, witnesses, forwarded: upstream.heard.length }, done)
      report(`Round ${round}: killed the server${databaseToo ? ' and the database' : ''}; ${events} events, none lost.`)
    }
    return done
  } finally {
    await server.stop()
    upstream.close()
  }
}
