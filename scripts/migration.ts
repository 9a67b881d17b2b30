// `npm run migration` fails if the schema has drifted from the migrations.
// `npm run migration -- NAME` writes the difference as a new migration.
import fs from 'node:fs'
import { diffSchema } from './schema/diff-schema'

const name = process.argv[2]
const sql = await diffSchema('prisma')

if (sql === null) {
  console.log('The migrations match the schema.')
} else if (name) {
  const folder = `prisma/migrations/${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}_${name}`
  fs.mkdirSync(folder)
  fs.writeFileSync(`${folder}/migration.sql`, sql)
  console.log(`Wrote ${folder}/migration.sql`)
} else {
  console.error(`The schema has drifted from the migrations. Run \`npm run migration -- NAME\` to add:\n\n${sql}`)
  process.exitCode = 1
}
