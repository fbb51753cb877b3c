import { createHash } from 'node:crypto'
import { SeatObservation } from '../src/rules/bots/bot.js'
import type { Preset } from '../src/rules/bots/orders.js'
import { Random } from '../src/rules/bots/random.js'
import { spreadOf } from '../src/rules/bots/tally.js'
import { DAY, secondsAfter, secondsBetween } from '../src/infra/clock.js'
import type { Title } from '../src/rules/engine/title.js'
import { advance } from '../src/features/games/automatic/advance.js'
import { playAutomaticMoves } from '../src/features/games/automatic/autoplay.js'
import { expireDecisions } from '../src/features/games/clocks/expiry.js'
import { DEFAULT_CLOCK } from '../src/features/games/clocks/terms.js'
import type { Draft } from '../src/features/games/draft.js'
import type { Game } from '../src/features/games/game.js'

const PEOPLE = 4
const START = new Date(0)

export function medianDays(title: Title, options: object, preset: Preset, games: number): number {
  const days = Array.from({ length: games }, (_, game) =>
    daysToFinish(title, options, preset, `pace:${game}`),
  )
  return spreadOf(days)!.median
}

/** One game through the server's own orders and clocks, with no database and a clock that jumps. */
function daysToFinish(title: Title, options: object, preset: Preset, seed: string): number {
  const random = new Random(seed)
  const hours = Array.from({ length: PEOPLE }, (_, seat) => ({ seat, second: random.below(DAY) }))
  hours.sort((a, b) => a.second - b.second)

  let game = openGame(title, options, preset, seed)
  const change = (now: Date, decide: (draft: Draft) => unknown): void => {
    const { draft } = advance(game, now, [], decide)
    if (draft.isHeld) playAutomaticMoves(Object.assign(draft, { isHeld: false }), Infinity)
    game = draft.finish()?.game ?? game
  }
  change(START, (draft) => {
    for (const { seat } of hours) draft.seat({ id: `${seat}`, name: `${seat}` })
    draft.start()
  })

  for (let day = 0; ; day++) {
    for (const { seat, second } of hours) {
      const now = secondsAfter(START, day * DAY + second)
      change(now, expireDecisions)
      change(now, (draft) => draft.markPresent(seat))
      for (let due; (due = game.match!.decisions.find((decision) => decision.seat === seat));) {
        const action = title.strategy(new SeatObservation(game.match!, due))
        change(now, (draft) => draft.play(due, action, 'PLAYER'))
      }
      if (game.record.finishedAt) return secondsBetween(START, game.record.finishedAt) / DAY
    }
  }
}

function openGame(title: Title, options: object, preset: Preset, seed: string): Game {
  const record = {
    id: seed,
    title: title.id,
    options: title.options.parse(options),
    seatCount: PEOPLE,
    bots: 0,
    clock: DEFAULT_CLOCK,
    preset,
    seed: createHash('sha256').update(seed).digest('hex'),
    salts: [],
    status: 'OPEN',
    seq: 0,
    version: 0,
    seats: [],
    deadlines: [],
    attached: {},
  }
  return { record, title, match: null } as unknown as Game
}
