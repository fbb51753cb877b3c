import { playOut } from '../../src/rules/bots/play-out.js'
import { safeDefault } from '../../src/rules/engine/decision.js'
import { ifListed } from '../../src/rules/engine/observation.js'
import { expert, type Game, type Player, SEATS, standard, winsOf, withoutTrades } from './games.js'
import { percent, SEED } from './table.js'

/* How much choices can matter when nobody trades. Three players take the same seat with the same seeds. */

const TARGET = 0.31

/** Buys, builds and insures whenever it can, and otherwise takes the safe default, so it never bids. */
const thoughtless: Player =
  () =>
  ({ decision }) =>
    ifListed(decision, 'buy') ??
    ifListed(decision, 'build') ??
    ifListed(decision, 'insure') ??
    safeDefault(decision)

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
  '| Game | Thoughtless | Standard | Expert | Same result | Gain needed | Gain made |\n|---|--:|--:|--:|--:|--:|--:|'

export function luckOf(game: Game, games: number): string {
  const [naive, usual, best] = [thoughtless, standard, expert].map((player) => outcomes(game, player, games))
  const mean = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0) / games
  const needed = -usual!.map(({ lead }) => lead).sort((a, b) => b - a)[Math.ceil(TARGET * games) - 1]!
  const made = mean(best!.map(({ lead }, at) => lead - usual![at]!.lead))
  const cells = [
    game.name,
    ...[naive!, usual!, best!].map((each) => percent(mean(each.map(({ win }) => win)))),
    percent(mean(naive!.map(({ win }, at) => Number(win === usual![at]!.win && win === best![at]!.win)))),
    ...[needed, made].map((sum) => Math.round(sum).toLocaleString('en')),
  ]
  return `| ${cells.join(' | ')} |`
}
