import { setTimeout } from 'node:timers/promises'
import { IMAGE, serveTools, text } from '@/lib/mcp/fixtures/serve-tools'

/** An upstream with a tool for each kind of result. `wait` runs until it is cancelled, or released by its `key`. */
export async function startSampleUpstream() {
  const waiting = new Map<unknown, () => void>()
  const upstream = await serveTools({
    echo: {
      inputSchema: { type: 'object', properties: { say: { type: 'string', 'x-mcp-header': 'Say' } } },
      run: ({ args }) => ({ content: [text(String(args.say))] }),
    },
    structured: {
      outputSchema: { type: 'object', properties: { total: { type: 'number' } }, required: ['total'] },
      run: () => ({ content: [text('{"total":3}')], structuredContent: { total: 3 } }),
    },
    listing: {
      outputSchema: { type: 'array' },
      run: () => ({ content: [text('[1,2]')], structuredContent: [1, 2] }),
    },
    mixed: { run: () => ({ content: [text('A dot:'), IMAGE] }) },
    fail: { run: () => ({ content: [text('Out of ink.')], isError: true }) },
    count: {
      async run({ progress }) {
        for (const percent of [0, 50, 100]) await progress(percent).then(() => setTimeout(50))
        return { content: [text('Counted.')] }
      },
    },
    wait: {
      async run({ args, signal }) {
        await new Promise<void>((resolve) => {
          waiting.set(args.key, resolve)
          signal.addEventListener('abort', () => resolve())
        })
        waiting.delete(args.key)
        return { content: [text('Released.')] }
      },
    },
    burn: { annotations: { destructiveHint: true }, run: () => ({ content: [text('Burnt.')] }) },
  })
  return { ...upstream, waiting }
}

export type SampleUpstream = Awaited<ReturnType<typeof startSampleUpstream>>
