import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Browser, chromium, type Page } from 'playwright-core'
import { afterAll, afterEach, expect } from 'vitest'
import type { Client } from './client.js'

export const PHONE = { width: 375, height: 640 }
export const DESKTOP = { width: 1366, height: 900 }

/** The headless shell comes first: it draws pages alike, and has no windows or services of its own to run. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']
const FOLDERS = (process.env.PATH ?? '').split(delimiter)
const executablePath =
  process.env.CHROMIUM ??
  NAMES.flatMap((name) => FOLDERS.map((folder) => join(folder, name))).find(existsSync)

/** For `describe.skipIf`. In CI a missing browser fails the tests instead. */
export const noBrowser = !executablePath && !process.env.MAKLER_REQUIRE_SERVICES

/** A page lives for seconds, which is too short for optimised code to repay its making. */
const FLAGS = ['--disable-gpu', '--disable-quic', '--js-flags=--no-turbofan --no-maglev --single-threaded-gc']

let browser: Promise<Browser> | undefined
const faults: string[] = []

/** A click times out in the same words whether our script hangs or the browser stops drawing. */
async function condition(page: Page) {
  const answers = (script: string) => Promise.race([page.evaluate(script).then(() => true), sleep(5_000)])
  if (!(await answers('0'))) return 'hangs'
  return (await answers('new Promise(requestAnimationFrame)')) ? 'responds' : 'responds, but is not drawn'
}

afterEach(async ({ task }) => {
  for (const context of (await browser)?.contexts() ?? []) {
    if (task.result?.state === 'fail') {
      for (const page of context.pages()) console.error(page.url(), await condition(page).catch(String))
    }
    await context.close()
  }
  expect(faults.splice(0), 'uncaught errors and breaches of the Content-Security-Policy').toEqual([])
})

afterAll(async () => (await browser)?.close())

interface Visit {
  /** Who is signed in; a first-time visitor by default. */
  as?: Client
  viewport?: typeof PHONE
  locale?: string
  /** How fast a game's moves are played out; at once by default. */
  speed?: 'normal' | 'fast' | 'instant'
  /** Runs before the page loads, as to intercept its requests. */
  prepare?: (page: Page) => Promise<unknown>
}

/** Opens an address in a browser context of its own, which lasts until the end of the test. */
export async function visit(
  url: string,
  { as, viewport = DESKTOP, locale = 'en-GB', speed = 'instant', prepare }: Visit = {},
) {
  browser ??= chromium.launch({ executablePath, args: FLAGS })
  const session = as && { token: as.headers.authorization.replace('Bearer ', ''), user: as.user }
  const localStorage = Object.entries({ session, speed })
    .filter(([, value]) => value)
    .map(([name, value]) => ({ name: `makler.${name}`, value: JSON.stringify(value) }))
  const storageState = { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] }
  const context = await (
    await browser
  ).newContext({ viewport, locale, storageState, reducedMotion: 'reduce' })
  const page = await context.newPage()
  page.on('pageerror', (error) => faults.push(String(error.stack)))
  page.on('console', (message) => {
    if (/Content.Security.Policy|Trusted/.test(message.text())) faults.push(message.text())
  })
  await prepare?.(page)
  await page.goto(url)
  return page
}

/** A dialog that has closed takes its entry out of the history a moment later, which would undo a navigation. */
export async function dialogsGone(page: Page) {
  await page.locator('dialog').first().waitFor({ state: 'detached' })
  await expect.poll(() => page.evaluate('history.state?.dialogs')).toBeFalsy()
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')

/** What axe finds serious or critical on the page as it is now. */
export async function seriousFaults(page: Page) {
  const { violations } = await page.evaluate(`${AXE}; axe.run({ resultTypes: ['violations'] })`)
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
}

/** By how many pixels the page is wider than its window. */
export function overflow(page: Page) {
  return page.evaluate('document.documentElement.scrollWidth - document.documentElement.clientWidth')
}

/** Those of the parts that are not wholly in the window. */
export async function outOfSight(page: Page, ...selectors: string[]) {
  const { width, height } = page.viewportSize()
  const boxes = await Promise.all(selectors.map((each) => page.locator(each).first().boundingBox()))
  return selectors.filter((_, place) => {
    const box = boxes[place]
    return box.x < 0 || box.y < 0 || box.x + box.width > width + 1 || box.y + box.height > height + 1
  })
}
