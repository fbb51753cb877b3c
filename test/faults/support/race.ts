import { expect, onTestFinished } from 'vitest'
import { connectSql } from '../../../src/infra/database/connect.js'
import { readMoves } from '../../../src/features/games/store/log.js'
import { type Client, Table } from '../../support/client.js'
import { upTo } from '../../support/live.js'
import { SimulatedPlayers } from './simulated-players.js'
import { LONG } from './run-settings.js'

const RACES = LONG ? 400 : 60

/** C11: moves race through two API processes, and the successes equal the log's rows, with no gap. */
export async function raceMoves(urls: string[], databaseUrl: string) {
  const sql = connectSql(databaseUrl)
  onTestFinished(() => sql.end({ timeout: 0 }))
  const players: Client[] = await new SimulatedPlayers(urls, '').people(4, [])
  let [won, refused] = [0, 0]

  /** Sends a decision's default and a rival action, each through both processes, all at once. */
  async function race(gameId: string, { id, seat, actions }) {
    const usual = actions.find(({ isDefault }) => isDefault)
    const rival = actions.find(({ kind }) => kind === 'bid' || kind === 'buy') ?? usual
    const sent = (won % 2 ? [usual, rival] : [rival, usual]).flatMap(({ kind, target, amount }) =>
      urls.map((url) => players[seat].at(url).play(gameId, id, { kind, target, amount: amount?.min })),
    )
    const outcomes = await Promise.allSettled(sent)
    for (const { reason } of outcomes.filter(({ status }) => status === 'rejected')) {
      expect(reason.code).toMatch(/STALE_DECISION|ILLEGAL_ACTION/)
      refused++
    }
    // The duplicate of the winning request gets the same move in reply.
    const told = outcomes.flatMap(({ value }) => value?.move ?? [])
    const successes = told.map(({ seq, action }) => ({ seq, seat, action: { kind: action.kind } }))
    expect(successes).toEqual(successes.map(() => successes[0]))
    won += Math.min(1, successes.length)
    return successes.slice(0, 1)
  }

  const isEnough = () => won >= RACES && refused > 0
  while (!isEnough()) {
    const game = await players[0].create({ seats: 4, manager: { edition: 'ODESSA' } })
    for (const player of players.slice(1)) await player.join(game)
    const table = new Table(game.id, players)
    const ownView = async ({ seat }) =>
      (await players[seat].game(game.id)).decisions.find((each) => each.seat === seat)

    const successes = []
    for (let now = await table.read(); now.status === 'ACTIVE' && !isEnough(); now = await table.read()) {
      // In an auction, several seats race at once.
      const open = await Promise.all(now.decisions.map(ownView))
      successes.push(...(await Promise.all(open.map((decision) => race(game.id, decision)))).flat())
    }

    const log = await readMoves(sql, game.id, 1, 2 ** 30)
    expect(log.map(({ seq }) => seq)).toEqual(upTo(log.length))
    expect(log.slice(1)).toMatchObject(successes.sort((a, b) => a.seq - b.seq))
  }
}
