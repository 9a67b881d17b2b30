import { type MessagePort, parentPort } from 'node:worker_threads'
import { LRUCache } from 'lru-cache'
import { MAX_STACK_SIZE, QuickJS } from 'quickjs-wasi'
import { LIMITS } from '@/lib/definition/limits'
import { withTimeout } from '@/lib/runtime/with-timeout'
import type { FromWorker, ToWorker } from '../protocol'
import { HANDLER_FILE, thrown } from './endings'
import { loadEngine } from './engine'
import { Execution } from './execution'
import { Machine } from './machine'
import { Scheduler } from './scheduler'

const IDLE_MACHINES = 16

const port = parentPort as MessagePort
const post = (message: FromWorker) => port.postMessage(message)
const engine = await loadEngine()
const idle: Machine[] = []
const executions = new Map<number, Execution>()
const bytecodes = new LRUCache<string, Uint8Array>({
  maxSize: 16 * 1024 * 1024,
  sizeCalculation: (bytecode, script) => bytecode.length + script.length,
})

const scheduler = new Scheduler(({ machine, setting: { run } }, ending, intact) => {
  executions.delete(run)
  post({ type: 'end', run, ...ending })
  if (intact && idle.length < IDLE_MACHINES && machine.wipe()) idle.push(machine)
})

/** Handlers run where there is no compiler, so they are compiled in a realm of their own, which runs nothing. */
async function compile(script: string): Promise<Uint8Array> {
  const { wasm, memoryLimit } = engine.options
  const compiler = await QuickJS.create({ wasm, memoryLimit, maxStackSize: MAX_STACK_SIZE })
  const bytecode = withTimeout(LIMITS.handlerCpuMs, () => compiler.compile(script, HANDLER_FILE))
  bytecodes.set(script, bytecode)
  return bytecode
}

async function start({ run, script, args, keepConsole }: Extract<ToWorker, { type: 'start' }>): Promise<void> {
  const bytecode = bytecodes.get(script) ?? (await compile(script))
  const machine = idle.pop() ?? (await Machine.create(engine))
  const execution = new Execution(machine, { run, keepConsole, post })
  executions.set(run, execution)
  execution.start(bytecode, args)
  scheduler.wake(execution)
}

async function receive(message: ToWorker): Promise<void> {
  const { run } = message
  if (message.type === 'start')
    return start(message).catch((error) => post({ type: 'end', run, ...thrown(`${error}`) }))
  const execution = executions.get(run)
  if (!execution) return
  if (message.type === 'stop') return scheduler.stop(execution)
  execution.answer(message.call, message)
  scheduler.wake(execution)
}

// In order, so that a stop cannot overtake the start of its run.
let last = Promise.resolve()
port.on('message', (message: ToWorker) => {
  last = last.then(() => receive(message))
})
