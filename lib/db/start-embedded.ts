import { fork } from 'node:child_process'
import { once } from 'node:events'
import path from 'node:path'
import { AppError } from '@/lib/runtime/app-error'
import { log } from '@/lib/runtime/log'

export type Greeting = { socketDir: string } | { refusal: string }

/** Starts PGlite in a process of its own, where it cannot stall the server's event loop. */
export async function startEmbedded(
  root: string,
  dataDir: string,
): Promise<{ socketDir: string; stop(): Promise<void> }> {
  const child = fork(path.join(root, 'dist/embedded-database.js'), [dataDir], { execArgv: [] })
  const exited = once(child, 'exit')
  const [greeting] = (await Promise.race([
    once(child, 'message'),
    exited.then(() => [{ refusal: `The embedded database in ${dataDir} did not start.` }]),
  ])) as [Greeting]
  if ('refusal' in greeting) throw new AppError('unavailable', greeting.refusal)

  // Without its database the server can do nothing, and no longer holds the folder's lock.
  const giveUp = () => {
    log.fatal('The embedded database stopped. Start Countersign again; nothing that was committed is lost.')
    process.exit(1)
  }
  child.once('exit', giveUp)
  return {
    socketDir: greeting.socketDir,
    async stop() {
      child.off('exit', giveUp).disconnect()
      await exited
    },
  }
}
