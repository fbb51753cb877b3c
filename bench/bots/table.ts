import { EXPLOITERS } from './exploiters.js'
import {
  expert,
  type Game,
  GAMES,
  type Player,
  shareOfWins,
  standard,
  timed,
  withoutTrades,
} from './games.js'

/** Fitting uses the seed `fit`. */
export const SEED = 'bench'
const MOST_MS_AT_P99 = 50
const Z_95 = 1.96

export interface Row {
  readonly name: string
  readonly game: Game
  /** The player whose wins are counted, and the other three, given a way to seat an expert. */
  readonly seating: (anExpert: Player) => [one: Player, others: Player]
  readonly target: { readonly least: number } | { readonly most: number }
}

export const TRADING_GAMES = GAMES.filter(({ title }) => title.tradable)

/** By game: the exploiter that has won most there, where it is not `threshold`. */
const BEST_EXPLOITERS: Readonly<Record<string, string>> = { odessa: 'stepwise', empire: 'auctions' }

/** With no exploiters named, each game gets its best. */
export function rowsWith(exploiters?: readonly string[]): Row[] {
  return [
    ...GAMES.map((game): Row => ({
      name: `standard/${game.name}`,
      game,
      seating: (anExpert) => [anExpert, standard],
      target: { least: game.name === 'leningrad' ? 0.5 : 0.38 },
    })),
    ...TRADING_GAMES.map((game): Row => ({
      name: `no-trades/${game.name}`,
      game,
      seating: (anExpert) => [withoutTrades(anExpert), withoutTrades(standard)],
      target: { least: 0.31 },
    })),
    ...TRADING_GAMES.flatMap((game) =>
      (exploiters ?? [BEST_EXPLOITERS[game.name] ?? 'threshold']).map((exploiter): Row => ({
        name: `exploiter/${game.name}/${exploiter}`,
        game,
        seating: (anExpert) => [EXPLOITERS[exploiter]!, anExpert],
        target: { most: 0.3 },
      })),
    ),
  ]
}

/** Wilson's 95% interval. */
export function intervalOf(share: number, games: number): [low: number, high: number] {
  const pull = Z_95 ** 2 / games
  const reach = Z_95 * Math.sqrt((share * (1 - share) + pull / 4) / games)
  return [(share + pull / 2 - reach) / (1 + pull), (share + pull / 2 + reach) / (1 + pull)]
}

export const percent = (share: number): string => `${(100 * Math.max(0, share)).toFixed(1)}%`

export const HEADING =
  '| Row | Wins | 95% interval | Target | Mean, ms | p99, ms | Verdict |\n|---|--:|--:|--:|--:|--:|---|'

export function measure(
  { name, game, seating, target }: Row,
  games: number,
): { line: string; isMissed: boolean } {
  const times: number[] = []
  const share = shareOfWins(game, ...seating(timed(expert, times)), games, SEED)
  const sorted = Float64Array.from(times).sort()
  const p99 = sorted[Math.floor(sorted.length * 0.99)]!
  const mean = sorted.reduce((sum, each) => sum + each, 0) / sorted.length
  const isMissed = ('least' in target ? share < target.least : share > target.most) || p99 > MOST_MS_AT_P99
  const cells = [
    name,
    percent(share),
    intervalOf(share, games).map(percent).join('–'),
    'least' in target ? `≥ ${Math.round(100 * target.least)}%` : `≤ ${Math.round(100 * target.most)}%`,
    mean.toFixed(2),
    p99.toFixed(1),
    isMissed ? 'missed' : 'met',
  ]
  return { line: `| ${cells.join(' | ')} |`, isMissed }
}
