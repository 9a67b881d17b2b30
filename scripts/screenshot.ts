// Retakes docs/review.png from the examples. Run `npm run build` first, then `npx tsx scripts/screenshot.ts`.
import path from 'node:path'
import { chromium } from '@playwright/test'
import { decisionButton } from '@/e2e/support/review-page'
import { ADMIN, runServer } from '@/e2e/support/running-server'
import type { ToolPage } from '@/lib/catalog/find-tools'
import { ROOT } from '@/lib/testing/scratch'
import { findBrowser } from './setup/browser.mjs'

const server = await runServer({ args: ['--examples'] })
try {
  const browser = await chromium.launch({ executablePath: findBrowser() })
  try {
    const page = await browser.newPage({
      baseURL: server.url,
      viewport: { width: 1280, height: 720 },
      deviceScaleFactor: 2,
    })
    await page.request.post('/api/auth/sign-in/email', { data: ADMIN, headers: { origin: server.url } })
    const found = await page.request.get('/api/v1/tools?verdict=contradicted&status=quarantined&sort=risk')
    const [tool] = ((await found.json()) as ToolPage).items
    if (!tool) throw new Error('The examples have no contradicted tool waiting.')

    await page.goto(`/tools/${tool.id}`)
    // A trial click waits until the decision bar is ready, and decides nothing.
    await decisionButton(page, 'Reject').click({ trial: true })
    await page.mouse.move(0, 0)
    await page.screenshot({ path: path.join(ROOT, 'docs/review.png') })
    console.log(`Wrote docs/review.png, which shows ${tool.tenant} / ${tool.name}.`)
  } finally {
    await browser.close()
  }
} finally {
  await server.stop()
}
