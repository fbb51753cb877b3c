import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { expect } from 'vitest'
import { SeatObservation } from '../../src/rules/bots/bot.js'
import { randomBot } from '../../src/rules/bots/random-bot.js'
import { Random } from '../../src/rules/bots/random.js'
import { fairDice } from '../../src/rules/engine/dice.js'
import { Match } from '../../src/rules/engine/match.js'
import { narratorFor } from '../../src/rules/engine/narrator.js'
import { eventText } from '../../src/rules/engine/view.js'
import { NAMES } from './scenario.js'

const MOVE = /^\d+\. Seat (\d) (\{.*\})$/gm

/** A whole game as text: each action as it was sent, and under it what happened. */
function narrate(title, { seats, options, seed }, nextMove) {
  const chosen = title.options.parse(options)
  const narrator = narratorFor(title, chosen, NAMES, 'en')
  const sentencesOf = (events) =>
    events.map((_, index) => `    ${narrator.tell(eventText(title, events, index))}`)
  const dice = fairDice(createHash('sha256').update(seed).digest('hex'), [])
  const { match, events } = Match.start(title, seats, chosen, dice)

  const lines = [
    `${title.name.en}, ${seats} seats, ${JSON.stringify(chosen)}`,
    '1. Setup',
    ...sentencesOf(events),
  ]
  while (!match.over) {
    const [seat, action] = nextMove(match)
    const happened = sentencesOf(match.play(seat, action))
    lines.push(`${match.position.seq}. Seat ${seat} ${JSON.stringify(action)}`, ...happened)
  }
  const worth = match.state.result.standings.map(
    ({ seat, netWorth }) => `Seat ${seat} ${narrator.money(netWorth)}`,
  )
  return [...lines, `Net worth: ${worth.join('; ')}`, ''].join('\n')
}

/**
 * Replays the actions recorded in a file and expects the same story, so that a change of rules shows as a
 * diff. With RECORD_PLAYTHROUGH=1, `bot` first plays a game into a file that is missing. With RECORD_PLAYTHROUGH=wording,
 * the recorded actions are kept, and only their sentences are written anew.
 */
export function expectPlaythrough(
  title,
  file,
  { seats = 3, options = {}, seed = title.id, bot = randomBot } = {},
) {
  const game = { seats, options, seed }
  const record = process.env.RECORD_PLAYTHROUGH
  if (record && record !== 'wording' && !existsSync(file)) {
    const random = new Random(seed)
    const byBot = (match) => {
      const question = match.questions.at(-1)
      return [question.seat, bot(new SeatObservation(match, question), random)]
    }
    writeFileSync(file, narrate(title, game, byBot))
  }
  expect(existsSync(file), `${file} is recorded`).toBe(true)

  const recorded = readFileSync(file, 'utf8').replaceAll('\r\n', '\n')
  const moves = [...recorded.matchAll(MOVE)].map(([, seat, action]) => [Number(seat), JSON.parse(action)])
  const replayed = narrate(title, game, () => moves.shift())
  if (record === 'wording') writeFileSync(file, replayed)
  else expect(replayed).toBe(recorded)
}
