export type GlobalsHost = { uuid(): string; log(level: string, text: string): void }

/** Runs inside the sandbox, from its source text, so it can refer to nothing outside itself. */
export function installGlobals({ uuid, log }: GlobalsHost): void {
  const show = (value: unknown): string => {
    try {
      const plain = typeof value === 'object' && !(value instanceof Error)
      return plain ? JSON.stringify(value) : String(value)
    } catch {
      return '[unprintable]'
    }
  }
  const console = Object.fromEntries(
    ['log', 'info', 'debug', 'warn', 'error', 'trace', 'table', 'dir'].map((level) => [
      level,
      (...values: unknown[]) => log(level, values.map(show).join(' ')),
    ]),
  )
  Object.assign(globalThis, { console, crypto: { randomUUID: () => uuid() } })

  // The engine's own generator is part of the snapshot, and would give every call the same numbers. This is sfc32.
  let [a, b, c, count] = [0, 0, 0, 0]
  const next = () => {
    const sum = (a + b + ++count) | 0
    a = b ^ (b >>> 9)
    b = (c + (c << 3)) | 0
    c = (((c << 21) | (c >>> 11)) + sum) | 0
    return sum >>> 0
  }
  const seed = () => Number.parseInt(uuid().slice(0, 8), 16) | 0
  Math.random = () => {
    if (count === 0) [a, b, c] = [seed(), seed(), seed()]
    return ((next() >>> 5) * 2 ** 26 + (next() >>> 6)) / 2 ** 53
  }
}
