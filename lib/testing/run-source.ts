import type { Call } from '@/lib/calls/call'
import { runStored } from '@/lib/sandbox/run-stored'
import { ANYTHING } from './tool-arguments'

type Options = Partial<Omit<Call, 'definition'>> & { definition?: Partial<Call['definition']> }

/** Runs a handler as the gate would, but with no analysis or review before it. `value` is its result, parsed if it is JSON. */
export async function runSource(handlerFunction: string, { definition, ...call }: Options = {}) {
  const run = await runStored({
    tenant: 'nobody',
    source: null,
    definition: { name: 'test', inputSchema: {}, annotations: ANYTHING, handlerFunction, ...definition },
    allowed: { collections: ['notes', 'items'], hosts: [] },
    args: {},
    signal: new AbortController().signal,
    async clearRequest() {},
    ...call,
  })
  const text = (run.result.content[0] as { text: string } | undefined)?.text ?? ''
  return {
    ...run,
    text,
    get value() {
      if (run.outcome !== 'ok') throw new Error(`${run.outcome}: ${text}`)
      return JSON.parse(text)
    },
  }
}
