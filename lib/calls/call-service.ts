import { z } from 'zod'
import { readEnv } from '@/lib/runtime/read-env'
import type { Service } from '@/lib/server/service'
import { flushCalls } from './call-log'
import { forgetArguments } from './kept-arguments'

const environment = z.object({
  COUNTERSIGN_ARGUMENT_DAYS: z.coerce.number('Give a number of days.').min(0).default(30),
})

export const callService: Service = {
  start: async () => readEnv(environment),
  stop: flushCalls,
  jobs: [
    {
      name: 'forget-arguments',
      everyMs: 600_000,
      run: () => forgetArguments(readEnv(environment).COUNTERSIGN_ARGUMENT_DAYS),
    },
  ],
}
