import vm from 'node:vm'

// Only a timer, never a sandbox: the script calls our own function.
const context = vm.createContext({})
const script = new vm.Script('run()')

/** Stops synchronous work, WebAssembly and regular expressions included, with an error that `isTimeout` knows. */
export function withTimeout<T>(milliseconds: number, run: () => T): T {
  context.run = run
  try {
    return script.runInContext(context, { timeout: Math.max(1, Math.ceil(milliseconds)) })
  } finally {
    context.run = null
  }
}

export function isTimeout(error: unknown): boolean {
  return (error as NodeJS.ErrnoException | null)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
}
