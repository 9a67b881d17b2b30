import { loadPrivateHosts } from '@/lib/network/private-hosts'
import type { Service } from '@/lib/server/service'

export const sandboxService: Service = {
  async start() {
    loadPrivateHosts()
  },
}
