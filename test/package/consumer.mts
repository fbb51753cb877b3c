// A user's program. installed.test.ts checks its types against the installed package.
import { createClient, type Game, MaklerError, runBot, verifyWebhook } from 'makler/client'
import { type BotFile, replay, sampleGame, standardBot, startGame, titles, verify } from 'makler/engine'

export const cautious: BotFile = () => (observation) => {
  const { seat, actions } = observation.decision
  return actions.find(({ isDefault }) => isDefault) ?? sampleGame(observation, 1).standardAction(seat)
}
export const standard: BotFile = standardBot

for (const title of titles) {
  const game = startGame(title, { seats: 2, seed: 'a' })
  game.play(0, await (await cautious())(game.observe(0)))
  // @ts-expect-error An action needs a kind.
  game.play(0, { target: 'cell-1' })
}

const verdict = verify('{}')
export const outcome: number | string = verdict.sound ? replay('{}').seq : verdict.fault

const client = createClient({ url: 'http://127.0.0.1:4000' })
const game: Game = await client.createGame({ title: 'MANAGER', seats: 2, manager: { edition: 'ODESSA' } })
for (const { id, actions } of game.decisions)
  for (const action of actions) await client.play({ gameId: game.id, decisionId: id, action })
for await (const { seq } of client.moves(game.id)) seq.toFixed()
// @ts-expect-error A game needs its number of seats.
await client.createGame({ title: 'MANAGER' })
export const type: string = verifyWebhook('secret', '{}', new Headers()).type
await runBot(cautious, { url: '', token: '' }).catch((error) => error instanceof MaklerError && error.reason)
