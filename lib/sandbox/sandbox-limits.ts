const MiB = 1024 * 1024

/** What keeps the host's own memory bounded while it serves one handler. */
export const SANDBOX_LIMITS = {
  /** The engine's whole memory, with what its allocator wastes and what it does not count. */
  instanceBytes: 80 * MiB,
  sentBytes: 16 * MiB,
  receivedBytes: 64 * MiB,
  responseBytes: 4 * MiB,
  requestsAtOnce: 6,
  depth: 100,
  consoleLines: 200,
  consoleLineLength: 2000,
  errorLength: 2000,
  waitingPerTenant: 256,
  waiting: 1024,
} as const
