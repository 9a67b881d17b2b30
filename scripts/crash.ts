// `npx tsx scripts/crash.ts [ROUNDS]`, after `npm run build`. It runs on the embedded database, and then on
// PostgreSQL if TEST_DATABASE_URL names a server on which it may create a database.
import { scratchStorage } from '@/lib/testing/scratch'
import { crashRounds } from './crash/crash-rounds'

const rounds = Number(process.argv[2] ?? 20)

for (const postgres of new Set(['', process.env.TEST_DATABASE_URL ?? ''])) {
  console.log(postgres ? 'PostgreSQL' : 'The embedded database')
  const storage = await scratchStorage({ postgres })
  await crashRounds(storage, rounds, console.log).finally(storage.remove)
}
