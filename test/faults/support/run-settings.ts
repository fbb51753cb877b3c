import { setTimeout as sleep } from 'node:timers/promises'

/** `npm run test:faults` runs the long form, and `npm test` the short one. */
export const LONG = process.env.MAKLER_FAULTS === 'long'

/** These two limits are only there to end a hang. */
export const SCENARIO_TIMEOUT = { timeout: LONG ? 3_600_000 : 480_000 }
export const PATIENTLY = { timeout: 120_000, interval: 100 }

/** The long form makes each fault last, so that claims expire and retries pile up during it. */
export const holdFault = () => sleep(LONG ? 8_000 : 0)

/** The long form prints its figures. */
export function report(figures: object) {
  if (LONG) process.stdout.write(`${JSON.stringify(figures)}\n`)
}

export const SETTINGS = { MAKLER_WEBHOOK_ALLOW: '127.0.0.0/8', MAKLER_RATE_LIMIT: 'off' }

/** The figures at `/metrics`, by name and labels. */
export async function metricsOf(url: string): Promise<Record<string, number>> {
  const text = await (await fetch(`${url}/metrics`)).text()
  return Object.fromEntries([...text.matchAll(/^(\w\S*) (\S+)$/gm)].map(([, name, value]) => [name, +value]))
}
