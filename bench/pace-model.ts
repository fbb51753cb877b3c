import { createHash } from 'node:crypto'
import { SeatObservation } from '../src/rules/bots/bot.js'
import type { Preset } from '../src/rules/bots/orders.js'
import { Random } from '../src/rules/bots/random.js'
import { spreadOf } from '../src/rules/bots/tally.js'
import { DAY, secondsAfter, secondsBetween } from '../src/infra/clock.js'
import type { Title } from '../src/rules/engine/title.js'
import { deals } from '../src/features/deals/index.js'
import { advance } from '../src/features/games/automatic/advance.js'
import { playAutomaticMoves } from '../src/features/games/automatic/autoplay.js'
import { expireDecisions } from '../src/features/games/clocks/expiry.js'
import { DEFAULT_CLOCK } from '../src/features/games/clocks/terms.js'
import type { Draft } from '../src/features/games/draft.js'
import { type Game, seatAt } from '../src/features/games/game.js'
import { topLevel } from '../src/rules/mechanics/bots/building.js'
import { Haggler, plotsOf } from './pace-haggling.js'

const PEOPLE = 4
const START = new Date(0)
/** People value plots at from 80% to 120% of what the standard bot does. */
const KEENNESS = { least: 80, most: 120 }

export interface Setting {
  readonly title: Title
  readonly options: object
  readonly preset: Preset
  /** Whether the people make deals, and leave building to their limits. */
  readonly haggles?: boolean
}

export interface Pace {
  readonly days: number
  /** How many deals were carried out. */
  readonly deals: number
}

export function medianPace(setting: Setting, games: number): Pace {
  const paces = Array.from({ length: games }, (_, game) => playByPost(setting, `pace:${game}`))
  const median = (figure: keyof Pace): number => spreadOf(paces.map((pace) => pace[figure]))!.median
  return { days: median('days'), deals: median('deals') }
}

/** One game through the server's own orders, deals and clocks, with no database and a clock that jumps. */
function playByPost({ title, options, preset, haggles }: Setting, seed: string): Pace {
  const random = new Random(seed)
  const hours = Array.from({ length: PEOPLE }, (_, seat) => ({ seat, second: random.below(DAY) }))
  hours.sort((a, b) => a.second - b.second)
  const counterOffers = new Set<string>()
  const hagglers = Array.from({ length: haggles ? PEOPLE : 0 }, (_, seat) => {
    const percent = KEENNESS.least + random.below(KEENNESS.most - KEENNESS.least + 1)
    return new Haggler(seat, percent / 100, counterOffers)
  })

  let game = openGame(title, options, preset, seed)
  let dealsDone = 0
  const change = (now: Date, decide: (draft: Draft) => unknown): void => {
    const { draft } = advance(game, now, [deals], decide)
    if (draft.faulty) throw new Error(`An automatic move failed in ${title.id}, game ${seed}`)
    if (draft.isHeld) playAutomaticMoves(Object.assign(draft, { isHeld: false }), Infinity)
    const next = draft.finish()
    // Nobody here makes an offer in the log, so each one that is accepted is a deal.
    dealsDone += next?.change.moves.filter(({ events }) => events[0]?.type === 'offerAccepted').length ?? 0
    game = next?.game ?? game
  }
  change(START, (draft) => {
    for (const { seat } of hours) draft.seat({ id: `${seat}`, name: `${seat}` })
    draft.start()
  })

  for (let day = 0; ; day++) {
    for (const { seat, second } of hours) {
      const now = secondsAfter(START, day * DAY + second)
      const haggler = hagglers[seat]
      change(now, expireDecisions)
      if (haggler && day === 0) change(now, (draft) => leaveBuildingToLimits(draft, seat))
      for (const { id } of haggler?.dealsToAnswer(game) ?? [])
        change(now, (draft) => haggler!.answer(draft, id))
      change(now, (draft) => draft.markPresent(seat))
      for (let due; (due = game.match!.decisions.find((decision) => decision.seat === seat));) {
        const action = title.strategy(new SeatObservation(game.match!, due))
        change(now, (draft) => draft.play(due, action, 'PLAYER'))
      }
      if (haggler) change(now, (draft) => haggler.proposeDeals(draft))
      const { finishedAt } = game.record
      if (finishedAt) return { days: secondsBetween(START, finishedAt) / DAY, deals: dealsDone }
    }
  }
}

/** Has every group built to the top, in a title that builds. The other limits stay at their defaults. */
function leaveBuildingToLimits(draft: Draft, seat: number): void {
  const sites = plotsOf(draft.match!).filter((plot) => topLevel(plot) > 0)
  if (sites.length === 0) return
  const buildUpTo = [...new Map(sites.map((plot) => [plot.group, topLevel(plot)]))].map(([group, level]) => ({
    group,
    level,
  }))
  const limits = draft.title.orders.limits.parse({ buildUpTo, stopForBuilding: false })
  draft.updateSeat(seat, { orders: { ...seatAt(draft.record, seat).orders, limits } })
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
