import { expect, type Page } from '@playwright/test'

export const decisionBar = (page: Page) => page.getByRole('region', { name: 'Decision', exact: true })

export const decisionButton = (page: Page, name: string) => decisionBar(page).getByRole('button', { name })

/** The tool is on screen, and the bar takes a decision. */
export async function expectReviewing(page: Page, name: string): Promise<void> {
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name)
  await expect(decisionButton(page, 'Reject')).toBeEnabled()
}
