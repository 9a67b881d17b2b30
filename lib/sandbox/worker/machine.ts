import { type JSValueHandle, QuickJS } from 'quickjs-wasi'
import { type BridgeFunction, type Engine, HOST_FUNCTIONS } from './engine'

type Value = string | number | undefined

/** What the one call that occupies a machine hears from it. */
export type Occupant = Record<(typeof HOST_FUNCTIONS)[number], (first: string, second: string) => Value> & {
  interrupted(): boolean
  rejection(promise: JSValueHandle, reason: JSValueHandle, handled: boolean): void
}

/**
 * One WebAssembly instance. Making one costs far more than a handler does, so it is kept between calls, and every byte
 * of its memory is overwritten with the snapshot. That leaves it as a new one would be: it has no other state.
 */
export class Machine {
  occupant: Occupant | null = null

  private constructor(
    private readonly engine: Engine,
    private readonly vm: QuickJS,
  ) {
    for (const name of HOST_FUNCTIONS) {
      vm.registerHostCallback(name, (first, second) =>
        this.handleOf(this.occupant?.[name](first?.toString() ?? '', second?.toString() ?? '')),
      )
    }
  }

  static async create(engine: Engine): Promise<Machine> {
    const vm = await QuickJS.restore(engine.snapshot, {
      ...engine.options,
      interruptHandler: () => machine.occupant?.interrupted() ?? true,
      onUnhandledRejection: (promise, reason, handled) => machine.occupant?.rejection(promise, reason, handled),
    })
    const machine: Machine = new Machine(engine, vm)
    return machine
  }

  load(bytecode: Uint8Array): JSValueHandle {
    return this.vm.evalBytecode(bytecode)
  }

  invoke(name: BridgeFunction, ...values: (Value | JSValueHandle)[]): JSValueHandle {
    const { vm } = this
    const handles = values.map((value) => (typeof value === 'object' ? value : this.handleOf(value)))
    const result = vm.callFunction(vm.importHandle(this.engine.bridge[name]), vm.getUndefined(), ...handles)
    for (const handle of handles) handle.dispose()
    return result
  }

  /** False once no job is left. */
  runJobs(): boolean {
    return this.vm.executePendingJobs(64) > 0
  }

  /** False if the memory has grown, and the machine must be dropped. */
  wipe(): boolean {
    const { memory, stackPointer } = this.engine.snapshot
    const exports = this.vm._getExports()
    this.occupant = null
    if (exports.memory.buffer.byteLength !== memory.byteLength) return false
    new Uint8Array(exports.memory.buffer).set(memory)
    exports.__stack_pointer.value = stackPointer
    return true
  }

  // Never the library's cached handles, such as `vm.undefined`: they would not outlive a wipe.
  private handleOf(value: Value): JSValueHandle {
    if (value === undefined) return this.vm.getUndefined()
    return typeof value === 'string' ? this.vm.newString(value) : this.vm.newNumber(value)
  }
}
