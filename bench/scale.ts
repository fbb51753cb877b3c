import { openSite } from './scale/site.js'
import { type Trial, trialsAt } from './scale/trials.js'

export { seedGames, tokenOf } from './scale/seed.js'

const SIZES = [10_000, 100_000]
/** Enough for each prepared statement to settle on its plan. */
const WARM_UP = 20
const ROUNDS = 61

/** The median time of a request in milliseconds, with 10,000 games and with 100,000. */
export interface ScaleFigure {
  readonly name: string
  readonly small: number
  readonly large: number
}

/** Times requests to the GraphQL API on two databases, which it creates on a PostgreSQL server and then drops. */
export async function measureScale(postgresUrl: string): Promise<ScaleFigure[]> {
  const stops: (() => Promise<unknown>)[] = []
  try {
    const sites: Map<string, Trial>[] = []
    for (const games of SIZES) {
      sites.push(await trialsAt(await openSite(postgresUrl, games, stops), WARM_UP + ROUNDS))
    }
    const figures: ScaleFigure[] = []
    for (const name of sites[0].keys()) {
      const [small, large] = await mediansOf(sites.map((trials) => trials.get(name)!))
      figures.push({ name, small, large })
    }
    return figures
  } finally {
    for (const stop of stops.reverse()) await stop()
  }
}

/** The trials take turns, and turns at going first, so that noise falls on both alike. */
async function mediansOf(trials: readonly Trial[]): Promise<number[]> {
  const runs = trials.map((trial) => ({ trial, times: [] as number[] }))
  for (let round = 0; round < WARM_UP + ROUNDS; round++) {
    for (const { trial, times } of round % 2 === 0 ? runs : runs.toReversed()) {
      const send = await trial(round)
      const start = performance.now()
      await send()
      if (round >= WARM_UP) times.push(performance.now() - start)
    }
  }
  return runs.map(({ times }) => times.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)])
}
