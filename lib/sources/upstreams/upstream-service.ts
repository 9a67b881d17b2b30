import { config } from '@/lib/runtime/config'
import type { Service } from '@/lib/server/service'
import { closeLinks, openLinks } from './links'
import { loadNamedServers } from './servers-file/named-servers'
import { TEND_EVERY_MS, tendUpstreams } from './tend-upstreams'

export const upstreamService: Service = {
  async start() {
    loadNamedServers(config().serversFile)
    openLinks()
    await tendUpstreams()
  },
  stop: closeLinks,
  jobs: [{ name: 'upstreams', everyMs: TEND_EVERY_MS, onEveryReplica: true, run: tendUpstreams }],
}
