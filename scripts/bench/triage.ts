import { chromium } from '@playwright/test'
import type { Rest } from '@/e2e/support/rest'
import { findBrowser } from '../setup/browser.mjs'

const READING_MS = 700

/** In a real browser: from the key that rejects a tool to the first frame that shows the next one. */
export async function timeTriage(url: string, admin: Rest): Promise<number[]> {
  const browser = await chromium.launch({ executablePath: findBrowser() })
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, extraHTTPHeaders: admin.credentials })
  await page.goto(url, { waitUntil: 'networkidle' })
  await page.locator('[data-row]').first().click()
  await page.waitForURL(/\/tools\/./)
  const times: number[] = []
  while (times.length < 30) {
    await page.waitForTimeout(READING_MS)
    // As text, because the TypeScript runner would add helpers to a function that the page does not have.
    await page.evaluate(`void (window.shown = new Promise((resolve) => addEventListener('keydown', ({ timeStamp }) => {
      const heading = () => document.querySelector('h1')?.textContent
      const before = heading()
      const look = () => requestAnimationFrame(() => heading() === before ? look() : setTimeout(() => resolve(performance.now() - timeStamp)))
      look()
    }, { once: true, capture: true })))`)
    await page.keyboard.press('r')
    times.push(await page.evaluate<number>('window.shown'))
  }
  await browser.close()
  return times
}
