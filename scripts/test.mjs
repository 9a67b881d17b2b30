import { buildDashboard, buildServer } from './setup/build-steps.mjs'
import { install } from './setup/install.mjs'
import { node, tryNode } from './setup/run.mjs'

const PLAYWRIGHT = 'node_modules/@playwright/test/cli.js'

await install()
await buildServer()
node(['node_modules/vitest/vitest.mjs', 'run'])

const { findBrowser } = await import('./setup/browser.mjs')
if (!findBrowser() && !tryNode([PLAYWRIGHT, 'install', 'chromium', '--no-shell'])) {
  console.error(
    'The browser tests need Chromium, and it could not be downloaded. Install it, then run `npm test` again:\n' +
      '  Debian or Ubuntu:  sudo apt-get install chromium\n' +
      '  macOS:             brew install --cask google-chrome\n' +
      'Or set CHROME_PATH to a Chromium-based browser.',
  )
  process.exit(1)
}
await buildDashboard()
node([PLAYWRIGHT, 'test'])
