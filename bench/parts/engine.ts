import { execFileSync } from 'node:child_process'
import { type Figure, median, ratioAtLeast, whole } from '../support/figures.js'
import { inRoot, MAKLER } from '../support/lab.js'

const ROUNDS = 3
/** Some 400,000 moves of each. */
const GAMES = { manager: 150, cosmos: 1_300, business: 120, businessman: 100, empire: 110, 'rat-race': 1_800 }

/** Random bots, which list the legal actions at every move, against the peer's reducer. Each starts cold. */
export function engine(): Figure[] {
  const programs = [
    [inRoot('bench/peer/reducer.js')],
    ...Object.entries(GAMES).map(([title, games]) => [
      MAKLER,
      'simulate',
      title,
      '--games',
      `${games}`,
      '--json',
    ]),
  ]
  const rounds = Array.from({ length: ROUNDS }, () => programs.map(movesPerSecond))
  const [peer, ...ours] = programs.map((_, index) => median(rounds.map((round) => round[index])))
  return [
    { what: "The peer's reducer", measured: `${whole(peer)} a second` },
    ...Object.keys(GAMES).map((title, index) =>
      ratioAtLeast(`The engine, ${title}`, ours[index] / peer, 10, ` (${whole(ours[index])} a second)`),
    ),
  ]
}

function movesPerSecond(args: string[]): number {
  const output = execFileSync(process.execPath, args, { env: { NODE_ENV: 'production' }, stdio: 'pipe' })
  const { moves, seconds } = JSON.parse(output.toString())
  return moves / seconds
}
