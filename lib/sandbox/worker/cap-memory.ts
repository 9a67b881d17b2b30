const PAGE_BYTES = 65_536
const HEADER_BYTES = 8
const MEMORY_SECTION = 5

/**
 * The engine's module with a maximum on its memory. Its own limit counts only what it allocates itself, and not what an
 * extension does, such as the text of a `URL`.
 */
export function capMemory(wasm: Uint8Array, maxBytes: number): Uint8Array<ArrayBuffer> {
  for (let start = HEADER_BYTES; start < wasm.length; ) {
    const { value: size, end: body } = readLeb128(wasm, start + 1)
    const [count, hasMaximum, ...minimum] = wasm.subarray(body, body + Math.min(size, 8))
    if (wasm[start] === MEMORY_SECTION && count === 1 && hasMaximum === 0) {
      const limits = [1, 1, ...minimum, ...leb128(maxBytes / PAGE_BYTES)]
      const section = Uint8Array.of(MEMORY_SECTION, limits.length, ...limits)
      return Buffer.concat([wasm.subarray(0, start), section, wasm.subarray(body + size)])
    }
    start = body + size
  }
  throw new Error('The sandbox engine does not declare the one unbounded memory that was expected.')
}

function readLeb128(bytes: Uint8Array, at: number): { value: number; end: number } {
  const byte = bytes[at] as number
  if (byte < 128) return { value: byte, end: at + 1 }
  const { value, end } = readLeb128(bytes, at + 1)
  return { value: value * 128 + (byte - 128), end }
}

function leb128(value: number): number[] {
  return value < 128 ? [value] : [(value % 128) + 128, ...leb128(value >>> 7)]
}
