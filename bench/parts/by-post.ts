import { seedSite, serveSite } from '../by-post/site.js'
import { type Figure, mean, median, ms, quantile, ratioAtMost, timed, whole } from '../support/figures.js'
import type { Lab } from '../support/lab.js'
import { peakMb } from '../support/usage.js'

const FEW_GAMES = 10_000
/** Fewer than a process caches. */
const VISITS = 1_000
const WARM_UP_ROUNDS = 3
const ROUNDS = 7
const MAX_GROWTH = 1.3

/** Visits to games that no process has cached, in a small database and in a large one. It reads Linux's /proc. */
export async function* byPost(lab: Lab, { games = '100000', moves = '50' }): AsyncGenerator<Figure> {
  const sites = []
  for (const count of [FEW_GAMES, Number(games)]) {
    const seconds = (await timed(async () => sites.push(await seedSite(lab, count, Number(moves))))) / 1000
    const { size } = sites.at(-1)
    const measured = `${whole(size.moves)} moves, ${(size.bytes / 1e9).toFixed(2)} GB, made in ${whole(seconds)} s`
    yield { what: `${whole(count)} running games`, measured }
  }
  const [small, large] = [await serveSite(lab, sites[0], 0), await serveSite(lab, sites[1], 1)]

  const [few, many] = await inTurns(
    () => small.round(VISITS),
    () => large.round(VISITS),
  )
  const [fewMb, manyMb] = [peakMb(small.pid), peakMb(large.pid)]
  const against = `${whole(Number(games))} games against ${whole(FEW_GAMES)}`
  const rates = ` (${whole(many.rate)} and ${whole(few.rate)} visits a second)`
  yield ratioAtMost(`Time for a visit, ${against}`, few.rate / many.rate, MAX_GROWTH, rates)
  yield ratioAtMost('Its p99', many.p99 / few.p99, MAX_GROWTH, ` (${ms(many.p99)} and ${ms(few.p99)})`)
  yield ratioAtMost(
    "The process's peak memory",
    manyMb / fewMb,
    1.1,
    ` (${whole(manyMb)} and ${whole(fewMb)} MB)`,
  )

  const [cold, cached] = await inTurns(
    () => large.round(VISITS),
    () => large.round(VISITS, { cached: true }),
  )
  const from = ` (${ms(cold.cpuMs)} and ${ms(cached.cpuMs)}, with ${cold.messages.toFixed(1)} webhooks)`
  yield ratioAtMost(
    "The process's CPU for a cold visit, against a cached one",
    cold.cpuMs / cached.cpuMs,
    1.2,
    from,
  )
}

/** The two kinds of round take turns, so that they meet the same noise. */
async function inTurns(...kinds) {
  const results = kinds.map(() => [])
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    for (const [index, run] of kinds.entries()) results[index].push(await run())
  }
  return results.map((all) => {
    const rounds = all.slice(WARM_UP_ROUNDS)
    return {
      rate: median(rounds.map(({ rate }) => rate)),
      p99: median(rounds.map(({ times }) => quantile(times, 0.99))),
      cpuMs: median(rounds.map(({ cpuMs }) => cpuMs)),
      messages: mean(rounds.map(({ messages }) => messages)),
    }
  })
}
