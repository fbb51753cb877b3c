import type { Page } from 'playwright-core'

export const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true })
export const myMove = (page: Page) => panel(page, 'Your move')

/** Waits until the page shows the game as of this move. */
export function showing(page: Page, seq: number) {
  return page.getByText(new RegExp(`^(Move|Ход) ${seq} / ${seq}$`)).waitFor()
}

/** Presses a button that makes a move, and gives the move's game once the page shows it. */
export async function press(page: Page, button = myMove(page).locator('.actions button').first()) {
  const [response] = await Promise.all([answered(page, 'mutation Play'), button.click()])
  const { data, errors } = await response.json()
  if (errors) throw new Error(errors[0].message)
  await showing(page, data.play.game.seq)
  return data.play.game
}

export function choose(page: Page, name: string | RegExp) {
  return press(page, page.getByRole('button', { name, exact: true }))
}

/** Resolves once the server has answered the page's next call of this operation. */
export function answered(page: Page, operation: string) {
  return page.waitForResponse((each) => each.request().postData()?.includes(operation))
}

export async function fromMenu(page: Page, name: string) {
  await page.getByRole('button', { name: 'Menu', exact: true }).click()
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click()
}
