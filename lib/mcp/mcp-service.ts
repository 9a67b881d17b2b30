import { changes } from '@/lib/audit/change'
import type { Service } from '@/lib/server/service'
import { handleMcpRequest, MCP_PATH } from './handle-mcp-request'
import { acceptStreams, checkWatches } from './watch-list'

export const mcpService: Service = {
  async start() {
    acceptStreams(true)
    changes.on('committed', checkWatches)
  },
  drain() {
    changes.off('committed', checkWatches)
    acceptStreams(false)
  },
  // No commit in this process announces another replica's changes, or a token's expiry.
  jobs: [{ name: 'mcp-list-changes', everyMs: 1000, onEveryReplica: true, run: checkWatches }],
  mounts: [{ path: MCP_PATH, handle: handleMcpRequest }],
}
