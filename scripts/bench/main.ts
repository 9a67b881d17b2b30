// npm run bench -- [operations] [calls] [catalog] [--postgres URL] [--tools N] [--events N] [--catalog FILE]
import os from 'node:os'
import { parseArgs } from 'node:util'
import { type Storage, scratchStorage } from '@/lib/testing/scratch'
import { benchCalls } from './calls'
import { benchCatalog } from './catalog'
import { benchBackup } from './log-files'
import { benchOperations } from './operations'
import { seedCatalog } from './seed-catalog'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    postgres: { type: 'string', default: '' },
    tools: { type: 'string', default: '100000' },
    events: { type: 'string', default: '1000000' },
    catalog: { type: 'string' },
  },
})

const PARTS: Record<string, (storage: Storage) => Promise<void>> = {
  operations: (storage) => benchOperations(storage, values.catalog),
  calls: benchCalls,
  async catalog(storage) {
    await seedCatalog(storage, Number(values.tools), Number(values.events))
    await benchCatalog(storage)
    await benchBackup(storage, values.postgres)
  },
}

const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name))
if (unknown) throw new Error(`There is no part ${unknown}. Choose from ${Object.keys(PARTS).join(', ')}.`)

console.log(
  `${values.postgres ? 'PostgreSQL' : 'Embedded database'}, Node ${process.version}, ${os.availableParallelism()} × ${os.cpus()[0]?.model}\n`,
)
console.log('| Work | Figure | Beside |\n| --- | --- | --- |')
for (const [name, run] of Object.entries(PARTS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue
  const storage = await scratchStorage({ postgres: values.postgres })
  await run(storage).finally(storage.remove)
}
process.exit(0)
