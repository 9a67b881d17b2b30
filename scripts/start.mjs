// Plain JavaScript, like all that it imports: it runs before anything is installed.
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { buildDashboard, buildServer } from './setup/build-steps.mjs'
import { install } from './setup/install.mjs'
import { root } from './setup/run.mjs'

await install()
await buildServer()
await buildDashboard()

// The server runs in this process, so that signals reach it.
process.argv.splice(2, 0, 'serve')
await import(pathToFileURL(path.join(root, 'dist/countersign.js')).href)
