import { parseArgs } from 'node:util'
import v8 from 'node:v8'
import { z } from 'zod'
import { config, setConfig } from '@/lib/runtime/config'
import { loadConfig } from '@/lib/runtime/load-config'
import { log } from '@/lib/runtime/log'
import { parseInput } from '@/lib/runtime/parse-input'
import { prepareDashboard } from '@/lib/server/dashboard'
import { startServer } from '@/lib/server/start-server'
import { DEFAULT_DATA_DIR, PACKAGE_ROOT } from '../command'

const NOT_A_PORT = 'Give a number from 1 to 65535.'
const portOption = z.object({
  port: z.coerce.number(NOT_A_PORT).int(NOT_A_PORT).min(1, NOT_A_PORT).max(65_535, NOT_A_PORT),
})

export async function run(args: string[]): Promise<number> {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', default: '3000' },
      host: { type: 'string' },
      data: { type: 'string', default: DEFAULT_DATA_DIR },
      examples: { type: 'boolean' },
      servers: { type: 'string' },
      dev: { type: 'boolean', default: false },
    },
  })
  // Where memory is plentiful, V8 lets garbage grow to four times what is in use.
  v8.setFlagsFromString('--heap-growing-percent=100')
  setConfig(loadConfig({ ...values, ...parseInput(portOption, values), root: PACKAGE_ROOT }))
  console.log(
    config().databaseUrl ? 'Connecting to PostgreSQL…' : `Starting the embedded database in ${config().dataDir}…`,
  )
  const stop = await startServer(prepareDashboard(values.dev))
  console.log(`Countersign is ready at ${config().url}`)

  process.on('unhandledRejection', (err) => log.error({ err }, 'A promise was rejected with nobody waiting'))
  await new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, resolve)
  })
  await stop()
  // Next keeps handles of its own open.
  return process.exit(0)
}
