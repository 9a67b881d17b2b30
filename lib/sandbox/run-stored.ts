import type { Call, Run } from '@/lib/calls/call'
import { Workspace } from '@/lib/documents/workspace'
import { liveNetwork } from './live-network'
import { runHandler } from './run-handler'

/** Runs a signed-off handler. Its writes are kept only if it succeeds, and only once the gate commits them. */
export async function runStored(call: Call): Promise<Run> {
  const documents = new Workspace(call.tenant)
  const { attempts: _, ...run } = await runHandler({ ...call, documents, network: liveNetwork(call) })
  return run.outcome === 'ok' && documents.hasWrites ? { ...run, commit: (sql) => documents.commit(sql) } : run
}
