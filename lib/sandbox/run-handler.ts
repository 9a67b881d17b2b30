import { type Call, errorResult, type Run } from '@/lib/calls/call'
import type { Definition } from '@/lib/definition/definition'
import { parseHandler } from '@/lib/definition/parse-handler'
import type { Workspace } from '@/lib/documents/workspace'
import { CallEnded } from './call-errors'
import { CtxHost } from './ctx-host'
import { type Attempt, Enforcer } from './enforcer'
import type { ConsoleLine } from './protocol'
import { runScript } from './run-script'
import type { Network } from './serve-fetch'
import { shapeResult } from './shape-result'

export type HandlerCall = Pick<Call, 'tenant' | 'definition' | 'allowed' | 'args' | 'signal'> & {
  documents: Workspace
  network: Network
  onConsole?: (line: ConsoleLine) => void
}

export type HandlerRun = Omit<Run, 'commit'> & { attempts: Attempt[] }

const scripts = new WeakMap<Definition, string>()

function scriptOf(definition: Definition): string {
  const known = scripts.get(definition)
  if (known) return known
  const parsed = parseHandler(definition.handlerFunction ?? '')
  if ('fault' in parsed) throw new CallEnded('error', `The handler cannot be run: ${parsed.fault.message}`)
  scripts.set(definition, parsed.script)
  return parsed.script
}

/** What real calls and dry runs share. They differ only in their documents and their network. */
export async function runHandler(call: HandlerCall): Promise<HandlerRun> {
  const { tenant, definition, signal, onConsole } = call
  const enforcer = new Enforcer(definition, call.allowed)
  const host = new CtxHost(enforcer, call.documents, call.network)
  const record = () => ({ effects: enforcer.effects(), attempts: enforcer.attempts })
  try {
    const [script, args] = [scriptOf(definition), JSON.stringify(call.args)]
    const ending = await runScript({ tenant, script, args, signal, onConsole, serve: host.serve.bind(host) })
    if (ending.kind === 'limit' || ending.kind === 'error') throw new CallEnded(ending.kind, ending.text)
    const result = shapeResult(ending, definition.outputSchema)
    return { outcome: result.isError ? 'error' : 'ok', result, ...record() }
  } catch (error) {
    // The gate's own error goes back to it, with what the handler had done by then.
    if (!(error instanceof CallEnded)) throw Object.assign(error as Error, { effects: enforcer.effects() })
    const { outcome, message, breach } = error
    return { outcome, result: errorResult(message), ...(breach && { breach }), ...record() }
  } finally {
    host.close()
  }
}
