import type { JsonObject } from '@/lib/definition/definition'
import { forwardCall } from '@/lib/sources/upstreams/forward-call'
import { type Pass, readmit } from './admit'
import { type Call, type CallResult, errorResult } from './call'
import { CallRecord, GateClosed } from './call-record'
import { callStored } from './call-stored'
import { checkArguments } from './check-arguments'
import { loadLiveTool } from './load-live-tools'
import { refusalOf } from './may-call'
import { refuseCall, SERVED_NAME } from './refuse-call'
import { takeRate } from './take-rate'

export type CallRequest = { name: string; args?: JsonObject; signal?: AbortSignal; onProgress?: Call['onProgress'] }

/** The gate. A tool that the token may not call throws `not_found`, exactly like one that does not exist. */
export async function callTool(pass: Pass, request: CallRequest): Promise<CallResult> {
  const { actor, gate } = pass
  const { name, args = {}, signal = new AbortController().signal, onProgress } = request
  const tool =
    SERVED_NAME.test(name) && (pass.confirmed || gate.tools.has(name)) ? await loadLiveTool(gate, name) : undefined
  const refusal = tool ? refusalOf(actor, tool, gate.state) : 'unknown'

  // Only a forwarded call can leave the asking to its first commit, because it does nothing before that.
  const mayProceed = pass.confirmed || tool?.kind === 'upstream'
  const checked = tool && !refusal && mayProceed ? checkArguments(tool.definition, args) : undefined
  if (!pass.confirmed && !(checked && 'args' in checked)) return callTool(await readmit(pass), request)
  if (!(await takeRate(actor))) throw await refuseCall(actor, name, 'rate', tool)
  if (!tool || !checked) throw await refuseCall(actor, name, refusal ?? 'unknown', tool)
  if ('fault' in checked) {
    await refuseCall(actor, name, 'arguments', tool)
    return errorResult(checked.fault)
  }

  const record = new CallRecord(pass, tool, checked.text)
  const { tenant, source, definition } = tool
  const call = {
    tenant,
    source,
    definition,
    allowed: tool.live.allowed,
    args: checked.args,
    signal,
    onProgress,
    clearRequest: record.clearRequest,
  }
  try {
    if (tool.kind === 'stored') return await callStored(tool, call, record)
    const run = await forwardCall(call)
    if (record.startedSeq === null) await record.finishGated(run)
    else record.finishSoon(run)
    return run.result
  } catch (error) {
    if (!(error instanceof GateClosed)) throw error
    await record.startSettled()
    if (record.startedSeq !== null) {
      const result = errorResult(
        'The call lost its permission while it ran. It had already sent a request; nothing was written here.',
      )
      await record.finish({ outcome: 'stopped', result, effects: error.effects })
      return result
    }
    if (error.reason === 'replaced') return callTool(await readmit(pass), request)
    throw await refuseCall(actor, name, error.reason, tool)
  }
}
