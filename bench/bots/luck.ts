import { playOut } from '../../src/rules/bots/play-out.js'
import { safeDefault } from '../../src/rules/engine/decision.js'
import { ifListed, listed, upTo } from '../../src/rules/engine/observation.js'
import { expert, type Game, type Player, SEATS, standard, winsOf, withoutTrades } from './games.js'
import { percent, SEED } from './table.js'

/* How much choices can matter when nobody trades. Four players take the same seat with the same seeds. */

const TARGET = 0.31

/** Buys, builds and insures whenever it can, and otherwise takes the safe default, so it never bids. */
const thoughtless: Player =
  () =>
  ({ decision }) =>
    ifListed(decision, 'buy') ??
    ifListed(decision, 'build') ??
    ifListed(decision, 'insure') ??
    safeDefault(decision)

/** Declines every plot and bids up to its price, and otherwise plays as the standard bot. */
const declining: Player = (title) => {
  const bot = standard(title)
  return (observation, random) => {
    const { decision, options } = observation
    if (decision.kind === 'purchase') return safeDefault(decision)
    if (decision.kind !== 'auction') return bot(observation, random)
    const { price } = title.components(options).cells[decision.cell!]!
    return upTo(listed(decision, 'bid'), price!) ?? safeDefault(decision)
  }
}

/** The standard bot, who notes of each plot that it is offered whether every rival has less than the price in cash. */
function notingCheapPlots(areCheap: boolean[]): Player {
  return (title) => {
    const bot = standard(title)
    return (observation, random) => {
      const { kind, seat, sum } = observation.decision
      if (kind === 'purchase')
        areCheap.push(observation.seats.every(({ index, cash }) => index === seat || cash < sum!))
      return bot(observation, random)
    }
  }
}

function outcomes(
  { name, title, options }: Game,
  player: Player,
  games: number,
): { win: number; lead: number }[] {
  return Array.from({ length: games }, (_, index) => {
    const seat = index % SEATS
    const bots = Array.from({ length: SEATS }, (_, each) =>
      withoutTrades(each === seat ? player : standard)(title),
    )
    const match = playOut({ title, options, bots, seed: `${SEED} ${name} ${index}` })
    const worths = bots.map((_, each) => title.netWorth(match.state, each))
    return { win: winsOf(match)[seat]!, lead: worths[seat]! - Math.max(...worths.toSpliced(seat, 1)) }
  })
}

export const LUCK_HEADING =
  '| Game | Declining | Thoughtless | Standard | Expert | Same result | Cheap plots | Gain needed | Gain made |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|'

export function luckOf(game: Game, games: number): string {
  const areCheap: boolean[] = []
  const players = [declining, thoughtless, notingCheapPlots(areCheap), expert]
  const [bidder, naive, usual, best] = players.map((player) => outcomes(game, player, games))
  const mean = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0) / games
  const needed = -usual!.map(({ lead }) => lead).sort((a, b) => b - a)[Math.ceil(TARGET * games) - 1]!
  const made = mean(best!.map(({ lead }, at) => lead - usual![at]!.lead))
  const cells = [
    game.name,
    ...[bidder!, naive!, usual!, best!].map((each) => percent(mean(each.map(({ win }) => win)))),
    percent(mean(naive!.map(({ win }, at) => Number(win === usual![at]!.win && win === best![at]!.win)))),
    percent(areCheap.filter(Boolean).length / areCheap.length),
    ...[needed, made].map((sum) => Math.round(sum).toLocaleString('en')),
  ]
  return `| ${cells.join(' | ')} |`
}
