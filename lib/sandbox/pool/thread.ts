import path from 'node:path'
import v8 from 'node:v8'
import { config } from '@/lib/runtime/config'
import { log } from '@/lib/runtime/log'
import type { FromWorker, ToWorker } from '../protocol'

// Next's bundler would follow an imported `Worker` into the engine's binaries.
const { Worker } = process.getBuiltinModule('node:worker_threads')

type Listener = (message: FromWorker) => void

/** One worker, and the runs on it. */
export class Thread {
  readonly tenants = new Map<string, number>()
  lastUsed = Date.now()
  private readonly runs = new Map<number, { tenant: string; listen: Listener }>()
  private readonly worker: InstanceType<typeof Worker>

  constructor(onExit: () => void) {
    // The URL extension needs what later versions of V8 have by default.
    if (process.versions.node.startsWith('20.')) v8.setFlagsFromString('--experimental-wasm-extended-const')
    this.worker = new Worker(path.join(config().root, 'dist/sandbox-worker.js'), { env: {}, execArgv: [] })
    this.worker.on('message', (message: FromWorker) => this.receive(message))
    this.worker.on('error', (err) => log.error({ err }, 'A sandbox worker failed'))
    this.worker.on('exit', () => {
      onExit()
      for (const run of this.runs.keys())
        this.receive({ type: 'end', run, kind: 'error', text: 'The sandbox stopped before the handler ended.' })
    })
  }

  get load(): number {
    return this.runs.size
  }

  /** `listen` hears of the run until its `end`, which always comes. */
  start(tenant: string, message: ToWorker, listen: Listener): void {
    this.runs.set(message.run, { tenant, listen })
    this.tenants.set(tenant, (this.tenants.get(tenant) ?? 0) + 1)
    this.lastUsed = Date.now()
    this.send(message)
  }

  send(message: ToWorker): void {
    this.worker.postMessage(message)
  }

  async stop(): Promise<void> {
    await this.worker.terminate()
  }

  private receive(message: FromWorker): void {
    const run = this.runs.get(message.run)
    if (run && message.type === 'end') {
      this.runs.delete(message.run)
      const left = (this.tenants.get(run.tenant) ?? 1) - 1
      if (left > 0) this.tenants.set(run.tenant, left)
      else this.tenants.delete(run.tenant)
    }
    run?.listen(message)
  }
}
