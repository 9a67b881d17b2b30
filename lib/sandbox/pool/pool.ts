import os from 'node:os'
import { z } from 'zod'
import { readEnv } from '@/lib/runtime/read-env'
import { shared } from '@/lib/runtime/shared'
import { SANDBOX_LIMITS } from '../sandbox-limits'
import { Thread } from './thread'
import { Turns } from './turns'

const environment = z.object({
  COUNTERSIGN_SANDBOXES: z.coerce.number().int().min(2).max(1024).default(32),
})

// More threads than cores: the system shares a core fairly, but a runaway keeps its thread to itself.
const THREADS_PER_TENANT = Math.min(4, Math.ceil(os.availableParallelism() / 2))
const MAX_THREADS = 2 * THREADS_PER_TENANT + 2

class Pool {
  readonly turns: Turns
  lastRun = 0
  private readonly threads = new Set<Thread>()

  constructor() {
    const atOnce = readEnv(environment).COUNTERSIGN_SANDBOXES
    const { waiting, waitingPerTenant } = SANDBOX_LIMITS
    this.turns = new Turns({ atOnce, perTenant: Math.floor(atOnce / 2), waiting, waitingPerTenant })
  }

  /** Tenants share a thread only when there are not enough to go round. */
  threadFor(tenant: string): Thread {
    const byLoad = [...this.threads].sort((a, b) => a.load - b.load)
    const own = byLoad.filter(({ tenants }) => tenants.has(tenant))
    if (own.length < THREADS_PER_TENANT) {
      if (byLoad[0]?.load === 0) return byLoad[0]
      if (this.threads.size < MAX_THREADS) return this.spawn()
    }
    return (own[0] ?? byLoad[0]) as Thread
  }

  /** Gives back the memory of threads that have had no work since `time`. */
  async retireIdle(time: number): Promise<void> {
    await this.retire([...this.threads].filter(({ load, lastUsed }) => load === 0 && lastUsed < time).slice(1))
  }

  async stop(): Promise<void> {
    await this.retire([...this.threads])
  }

  private async retire(threads: Thread[]): Promise<void> {
    for (const thread of threads) this.threads.delete(thread)
    await Promise.all(threads.map((thread) => thread.stop()))
  }

  private spawn(): Thread {
    const thread: Thread = new Thread(() => this.threads.delete(thread))
    this.threads.add(thread)
    return thread
  }
}

export function pool(): Pool {
  return shared('sandbox-pool', () => new Pool())
}
