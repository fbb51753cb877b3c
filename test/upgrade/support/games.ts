import { offer, playByHand, seat } from '../../backup/baseline/games.js'
import { atAuction, type Client, type Table } from '../../support/client.js'

/** Texts for people may be reworded in any release. */
const WORDING = ['text', 'label', 'prompt', 'ending']

const play = (table: Table, done, request?: string) => playByHand(table, () => undefined, done, request)

/** The dice are real, so a game that ends too soon is begun again. */
async function reach(players: Client[], terms: object, done, request?: string) {
  for (;;) {
    const table = await seat(players, { circles: 6, ...terms })
    const { status, seats } = await play(table, (game) => done(game, table), request)
    if (status === 'ACTIVE' && seats.every(({ eliminated }) => !eliminated)) return table
  }
}

export const beforeARoll = (players: Client[], terms: object) =>
  reach(players, terms, ({ circle, decisions }) => circle > 1 && decisions[0].kind === 'turn')

/** Somebody has bid, and the auction is still open. */
export async function inAnAuction(players: Client[]) {
  const table = await reach(players, {}, atAuction, 'decline')
  const { action, game } = await table.step('bid')
  return action.kind === 'bid' && atAuction(game) ? table : inAnAuction(players)
}

/** The first player has made the second an offer. */
export const inAnOffer = (players: Client[]) =>
  reach(players, {}, ({ decisions }, table) => decisions[0].seat === 0 && offer(table))

export async function getJson(player: Client, path: string, without: string[] = []) {
  const response = await player.get(path)
  const body = await response.text()
  if (!response.ok) throw new Error(`${path}: ${body}`)
  return JSON.parse(body, (key, value) => (without.includes(key) ? undefined : value))
}

/** All that each player can see of a game: its state, decisions, deadlines, orders and log. */
export function viewsOf({ id, players }: Table, url: string) {
  return Promise.all(
    players.map(async (player) => ({
      game: await getJson(player.at(url), `/v1/games/${id}`, WORDING),
      log: await getJson(player.at(url), `/v1/games/${id}/moves?first=100`, WORDING),
    })),
  )
}
