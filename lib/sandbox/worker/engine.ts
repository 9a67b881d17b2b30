import fs from 'node:fs'
import { Intrinsics, MAX_STACK_SIZE, QuickJS, type QuickJSOptions, type Snapshot } from 'quickjs-wasi'
import { DATA_METHODS } from '@/lib/definition/capabilities'
import { LIMITS } from '@/lib/definition/limits'
import { harden } from '../guest/harden'
import { installGlobals } from '../guest/install-globals'
import { makeBridge } from '../guest/make-bridge'
import { makeFetch } from '../guest/make-fetch'
import { SANDBOX_LIMITS } from '../sandbox-limits'
import { capMemory } from './cap-memory'

export const HOST_FUNCTIONS = ['call', 'settle', 'uuid', 'log'] as const
export const BRIDGE_FUNCTIONS = ['start', 'answer', 'describe'] as const

export type BridgeFunction = (typeof BRIDGE_FUNCTIONS)[number]

/** A hardened realm in which no handler has run, and what it takes to bring it to life. */
export type Engine = { options: QuickJSOptions; snapshot: Snapshot; bridge: Record<BridgeFunction, number> }

// Free heap in the snapshot, so that an ordinary call need not grow the memory, which cannot shrink again.
const SPARE_BYTES = 512 * 1024

const PRELUDE = `'use strict'; (${HOST_FUNCTIONS}) => {
  (${installGlobals})({ uuid, log })
  const bridge = (${makeBridge})({ call, settle }, ${JSON.stringify(Object.keys(DATA_METHODS))}, ${makeFetch})
  ;(${harden})()
  new ArrayBuffer(${SPARE_BYTES})
  return bridge
}`

const read = (file: string) => fs.readFileSync(new URL(import.meta.resolve(`quickjs-wasi/${file}`)))

export async function loadEngine(): Promise<Engine> {
  const wasm = new WebAssembly.Module(capMemory(read('quickjs.wasm'), SANDBOX_LIMITS.instanceBytes))
  const options = {
    wasm,
    extensions: ['url', 'encoding', 'structured-clone'].map((name) => ({
      name,
      wasm: new WebAssembly.Module(read(`${name}.so`)),
    })),
    intrinsics: Intrinsics.ALL & ~Intrinsics.EVAL,
    memoryLimit: LIMITS.handlerMemoryBytes,
    maxStackSize: MAX_STACK_SIZE,
    timezoneOffset: 0,
  }
  const prelude = (await QuickJS.create({ wasm })).compile(PRELUDE, 'sandbox')
  // Whether the engine reports to these is kept in its memory, and so must be in the snapshot.
  const vm = await QuickJS.create({ ...options, interruptHandler: () => false, onUnhandledRejection() {} })
  const host = HOST_FUNCTIONS.map((name) => vm.newFunction(name, () => vm.undefined))
  const made = vm.callFunction(vm.evalBytecode(prelude), vm.undefined, ...host)
  const bridge = Object.fromEntries(BRIDGE_FUNCTIONS.map((name) => [name, vm.exportHandle(made.getProp(name))]))
  return { options, bridge: bridge as Engine['bridge'], snapshot: vm.snapshot() }
}
