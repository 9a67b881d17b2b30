import fs from 'node:fs'
import { QuickJS } from 'quickjs-wasi'
import { setConfig } from '@/lib/runtime/config'
import { loadConfig } from '@/lib/runtime/load-config'
import { pool } from '@/lib/sandbox/pool/pool'
import { runScript } from '@/lib/sandbox/run-script'
import { ROOT, scratchStorage } from '@/lib/testing/scratch'
import { percentile, rateOf, timesOf } from './measure'

const SCRIPT = "async ({ id }, ctx) => ctx.data.get('notes', id)"
const NOTE = JSON.stringify({ id: 'a', text: 'A note.' })

/**
 * The sandbox alone, with no HTTP, gate, database or audit: a handler makes one `ctx` call, which is answered at once.
 * `perSecond` is with 16 under way, and `medianMs` with one. `baselineMs` is a new instance for each call.
 */
export async function measureBareSandbox(): Promise<{ perSecond: number; medianMs: number; baselineMs: number }> {
  const storage = await scratchStorage({ postgres: '' })
  setConfig(loadConfig({ root: ROOT, data: storage.dataDir }))
  const call = async () => {
    const { signal } = new AbortController()
    const { text } = await runScript({
      tenant: 'bench',
      script: SCRIPT,
      args: '{"id":"a"}',
      signal,
      serve: async () => NOTE,
    })
    if (text !== NOTE) throw new Error(`The handler gave: ${text}`)
  }
  try {
    const perSecond = await rateOf(16, call, { warmUpMs: 2000 })
    return { perSecond, medianMs: percentile(await timesOf(1000, call), 0.5), baselineMs: await measureNewInstances() }
  } finally {
    await pool().stop()
    await storage.remove()
  }
}

// On this thread and with no time limit, both of which flatter it.
async function measureNewInstances(): Promise<number> {
  const load = (file: string) =>
    new WebAssembly.Module(fs.readFileSync(new URL(import.meta.resolve(`quickjs-wasi/${file}`))))
  const extensions = ['url', 'encoding', 'structured-clone'].map((name) => ({ name, wasm: load(`${name}.so`) }))
  const options = { wasm: load('quickjs.wasm'), extensions }
  const first = await QuickJS.create(options)
  const snapshot = first.snapshot()
  const bytecode = first.compile(
    `(${SCRIPT})({ id: 'a' }, { data: { get: async () => (${NOTE}) } }).then(JSON.stringify)`,
  )
  const times = await timesOf(500, async () => {
    const vm = await QuickJS.restore(snapshot, options)
    vm.evalBytecode(bytecode)
    vm.executePendingJobs()
    vm.dispose()
  })
  return percentile(times, 0.5)
}
