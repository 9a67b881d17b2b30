const KiB = 1024
const MiB = 1024 * KiB

export const LIMITS = {
  handlerBytes: 64 * KiB,
  descriptionBytes: 64 * KiB,
  schemaBytes: 256 * KiB,
  schemaDepth: 64,
  definitionBytes: MiB,
  importBytes: 64 * MiB,
  importTools: 50_000,
  argumentBytes: MiB,
  storedResultBytes: MiB,
  upstreamResultBytes: 16 * MiB,
  /** Any other request: room for the largest definition or arguments, escaped. */
  requestBytes: 4 * MiB,
  handlerMs: 30_000,
  handlerCpuMs: 1000,
  handlerMemoryBytes: 32 * MiB,
  handlerCtxCalls: 1000,
  upstreamIdleMs: 60_000,
} as const

export function formatBytes(bytes: number): string {
  return bytes >= MiB ? `${bytes / MiB} MiB` : `${bytes / KiB} KiB`
}
