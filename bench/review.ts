import { parseArgs } from 'node:util'
import { type Features, predict } from '../src/rules/review/chances.js'
import { CHANCE_WEIGHTS } from '../src/rules/review/fitted.js'
import { fitLogit } from './review/logit.js'
import { type Sample, samplesOf } from './review/samples.js'
import { brierScore, type Forecast, tenthsByRank, tenthsByValue, widestGap } from './review/scores.js'
import { chosenTitles } from './support/titles.js'

/* Scores the review's chances on games that they were not fitted to. It exits 1 if they miss a target. */

const MAX_GAP = 0.05

const { values } = parseArgs({
  options: { games: { type: 'string', default: '1000' }, title: { type: 'string', multiple: true } },
})
const titles = chosenTitles(values.title)
const games = Number(values.games)
if (!Number.isInteger(games) || games < 1) {
  console.error('--games takes a whole number of games for each title.')
  process.exit(2)
}

function forecasts(
  samples: Sample[],
  featuresOf: (sample: Sample) => Features,
  weights: readonly number[],
): Forecast[] {
  // A seat that is out would be an easy hit.
  return samples.flatMap((sample) =>
    predict(featuresOf(sample), weights).flatMap((chance, seat) =>
      sample.features[seat] ? { chance, won: sample.outcome[seat]! } : [],
    ),
  )
}

const points = (share: number): string => (share * 100).toFixed(1)

function printRow(name: string, { review, yardstick }: Record<'review' | 'yardstick', Forecast[]>): void {
  const [own, other] = [brierScore(review), brierScore(yardstick)]
  const gaps = [widestGap(tenthsByRank(review)), widestGap(tenthsByValue(review))]
  const isMet = own < other && Math.max(...gaps) <= MAX_GAP
  if (!isMet) process.exitCode = 1
  console.log(
    `| ${[name, own.toFixed(4), other.toFixed(4), ...gaps.map(points), isMet ? 'met' : 'MISSED'].join(' | ')} |`,
  )
}

console.log(
  '| Title | Brier score | Net worth alone | Widest gap, tenths by rank | By value | Targets |\n|---|---|---|---|---|---|',
)
const rows = titles.map((title) => {
  const samples = samplesOf(title, games, 'held-out')
  // The yardstick is fitted to the very games that it is scored on, which can only favour it.
  const weights = fitLogit(samples.map(({ shares, outcome }) => ({ features: shares, outcome })))
  const row = {
    review: forecasts(samples, ({ features }) => features, CHANCE_WEIGHTS[title.id] ?? [1]),
    yardstick: forecasts(samples, ({ shares }) => shares, weights),
  }
  printRow(title.name.en, row)
  return row
})
const all = {
  review: rows.flatMap(({ review }) => review),
  yardstick: rows.flatMap(({ yardstick }) => yardstick),
}
printRow('All', all)

console.log('\n| Predictions | Predicted, % | Happened, % |\n|---|---|---|')
for (const { count, predicted, happened } of tenthsByValue(all.review))
  console.log(`| ${count} | ${points(predicted)} | ${points(happened)} |`)
