import { vi } from 'vitest'
import { Client, Table } from '../../support/client.js'
import { PATIENTLY } from './run-settings.js'

/** A game of two new people, which has started. */
export async function openTable(url: string, terms = {}) {
  const players = [await Client.register(url), await Client.register(url)]
  const game = await players[0].create(terms)
  await players[1].join(game)
  return new Table(game.id, players)
}

/** Waits for a worker to move in a game that nobody plays. */
export function untilTimeout(table: Table) {
  return vi.waitUntil(async () => (await table.read()).seq > 1, PATIENTLY)
}
