import { AxeBuilder } from '@axe-core/playwright'
import { type BrowserContext, test as base, expect, type Page } from '@playwright/test'
import { ADMIN } from './running-server'

export { expect }

type Credentials = { email: string; password: string }

/** The browser logs every refused request. A test that provokes one checks for the refusal on screen. */
const REFUSED_REQUEST = /^Failed to load resource: the server responded with a status of 4\d\d/

/**
 * `openPage(url)` gives a window of its own, signed in as the admin, as `who`, or for null as nobody. Paths are
 * relative to the server. The test fails on any console error, which includes a breach of the Content-Security-Policy.
 */
export const test = base.extend<{ openPage: (url: string, who?: Credentials | null) => Promise<Page> }>({
  openPage: async ({ browser }, use) => {
    const contexts: BrowserContext[] = []
    const errors: string[] = []
    await use(async (url, who = ADMIN) => {
      const context = await browser.newContext({ baseURL: url })
      contexts.push(context)
      context.on('weberror', (error) => errors.push(error.error().message))
      context.on('console', (message) => {
        if (message.type() === 'error' && !REFUSED_REQUEST.test(message.text())) errors.push(message.text())
      })
      if (who) {
        const data = { email: who.email, password: who.password }
        await expect(await context.request.post('/api/auth/sign-in/email', { data, headers: { origin: url } })).toBeOK()
      }
      return context.newPage()
    })
    await Promise.all(contexts.map((context) => context.close()))
    expect(errors, 'errors in the browser console').toEqual([])
  },
})

/** Goes to a dashboard page, and waits until it answers to keys and clicks. */
export async function visit(page: Page, path: string): Promise<void> {
  await page.goto(path)
  await page.locator('html[data-interactive]').waitFor()
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0)
}

/** Nothing serious or critical from axe, in light or in dark. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme })
    // No screen has frames, and nothing reads what passed: leaving both out makes axe much quicker.
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ['violations'] })
      .analyze()
    const serious = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`))
    expect.soft(serious, `axe on ${page.url()} in ${colorScheme}`).toEqual([])
  }
}

/** The page does not scroll sideways, on a phone or on a laptop. */
export async function expectUnbroken(page: Page): Promise<void> {
  for (const width of [390, 1440]) {
    await page.setViewportSize({ width, height: 900 })
    const excess = await page.locator('html').evaluate((root) => root.scrollWidth - root.clientWidth)
    expect.soft(excess, `pixels past the edge of ${page.url()} at ${width}`).toBe(0)
  }
}
