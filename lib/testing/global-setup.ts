import fs from 'node:fs'
import { buildServer } from '../../scripts/setup/build-steps.mjs'
import { openPglite } from '../db/open-pglite'
import { TEMPLATE } from './scratch'

export default async function setup() {
  // Tests start the real database process and sandbox workers, which run from `dist`.
  await buildServer()
  if (!fs.existsSync(TEMPLATE)) await (await openPglite(TEMPLATE)).close()
}
