// A user's program. installed.test.ts checks its types against the installed package.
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
