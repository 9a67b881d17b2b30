import { buildDashboard, buildServer } from './setup/build-steps.mjs'

await buildServer()
if (!process.argv.includes('--server')) await buildDashboard()
