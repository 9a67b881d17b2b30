import { loadPrivateHosts } from '@/lib/network/private-hosts'
import type { Service } from '@/lib/server/service'
import { pool } from './pool/pool'

const IDLE_MS = 60_000

export const sandboxService: Service = {
  async start() {
    loadPrivateHosts()
    // A bad setting should stop the start, and not the first call.
    pool()
  },
  stop: () => pool().stop(),
  jobs: [
    {
      name: 'retire-idle-sandbox-threads',
      everyMs: IDLE_MS,
      onEveryReplica: true,
      run: () => pool().retireIdle(Date.now() - IDLE_MS),
    },
  ],
}
