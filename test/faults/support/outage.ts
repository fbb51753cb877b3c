import { expect, vi } from 'vitest'
import { type Client, refusal } from '../../support/client.js'
import { connect, MOVES } from '../../support/live.js'
import { metricsOf, PATIENTLY } from './run-settings.js'

export async function readiness(url: string) {
  const reply = await fetch(`${url}/readyz`)
  return { code: reply.status, ...(await reply.json()) }
}

export function untilReadiness(urls: string[], expected: object) {
  return vi.waitFor(async () => {
    for (const url of urls) expect(await readiness(url)).toMatchObject(expected)
  }, PATIENTLY)
}

/**
 * Expects every API to refuse, through both database clients: one reads a game, and the other writes an account. The
 * database stays down meanwhile, so a request that waited for it would never end.
 */
export async function expectUnavailable(person: Client, { gameId, decisionId, action }) {
  const json = { 'content-type': 'application/json' }
  const register = () =>
    fetch(`${person.url}/v1/users`, { method: 'POST', headers: json, body: '{"name":"Late"}' })
  const stranger = person.at(person.url, { authorization: '' })
  const [codes, replies] = await Promise.all([
    Promise.all(
      [
        stranger.game(gameId),
        stranger.mutate('register', { name: 'Late' }, 'token'),
        person.play(gameId, decisionId, action),
        connect(person).watch(MOVES, { gameId }).next(),
      ].map(refusal),
    ),
    Promise.all([person.get(`/v1/games/${gameId}`), register()]),
  ])
  expect(codes).toEqual(codes.map(() => 'UNAVAILABLE'))
  for (const reply of replies) {
    expect([reply.status, reply.headers.get('retry-after')]).toEqual([503, '2'])
    expect(await reply.json()).toMatchObject({ code: 'UNAVAILABLE' })
  }
}

/** Expects the processes to be alive, and to report that the database is down. */
export async function expectDatabaseDown(urls: string[]) {
  await untilReadiness(urls, { code: 503, database: 'down' })
  for (const url of urls) {
    expect((await fetch(`${url}/healthz`)).status).toBe(200)
    const metrics = await metricsOf(url)
    expect(metrics.makler_database_up).toBe(0)
    expect(metrics).not.toHaveProperty('makler_outbox_lag_seconds')
  }
}
