import { AsyncLocalStorage } from 'node:async_hooks'
import pino from 'pino'
import { shared } from './shared'

export const requestIds = shared('request-ids', () => new AsyncLocalStorage<string>())

/** JSON lines on standard error. Pass a failure as `err`. */
export const log = shared('log', () =>
  pino(
    {
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      mixin: () => ({ requestId: requestIds.getStore() }),
      // Libraries hang requests, headers and failing rows on their errors, so only these fields are kept.
      serializers: {
        err: (error: NodeJS.ErrnoException) => ({ code: error?.code, stack: error?.stack ?? String(error) }),
      },
    },
    process.stderr,
  ),
)
