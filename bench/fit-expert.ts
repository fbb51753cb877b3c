import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { FITTED_WEIGHTS } from '../src/rules/bots/expert/fitted.js'
import { titles } from '../src/rules/titles/index.js'
import { fit } from './bots/fitting.js'
import { GAMES } from './bots/games.js'
import { samplesOf } from './bots/samples.js'
import { chosenTitles } from './support/titles.js'

/* Remakes the expert's weights from seeded games. Run it from the repository's root. */

const FILE = 'src/rules/bots/expert/fitted.ts'
const GAMES_OF_A_BOARD = 600

const { values } = parseArgs({ options: { title: { type: 'string', multiple: true } } })

const fitted = { ...FITTED_WEIGHTS }
for (const title of chosenTitles(values.title)) {
  const samples = GAMES.filter((game) => game.title === title).flatMap((game) =>
    samplesOf(game, GAMES_OF_A_BOARD, 'fit'),
  )
  const { weights, before, after } = fit(title.expert.startingWeights, samples)
  fitted[title.id] = weights
  console.log(
    `${title.id}: ${samples.length} positions, log loss from ${before.toFixed(3)} to ${after.toFixed(3)}`,
  )
}

const entries = titles.flatMap(({ id }) => {
  const lines = Object.entries(fitted[id] ?? {}).map(([name, value]) => `    ${name}: ${value},\n`)
  return lines.length > 0 ? [`  ${id.includes('-') ? `'${id}'` : id}: {\n${lines.join('')}  },\n`] : []
})
writeFileSync(
  FILE,
  `import type { Weights } from '../../engine/expert.js'

/** By title. \`npm run fit:expert\` writes this file. */
export const FITTED_WEIGHTS: Readonly<Record<string, Weights>> = {
${entries.join('')}}
`,
)
