import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { format, resolveConfig } from 'prettier'
import { CHANCE_WEIGHTS } from '../src/rules/review/fitted.js'
import { fitLogit } from './review/logit.js'
import { samplesOf } from './review/samples.js'
import { chosenTitles } from './support/titles.js'

/* Remakes the weights of the review's chances from seeded games. Run it after `fit:expert`, from the repository's root. */

const FILE = 'src/rules/review/fitted.ts'
const GAMES_OF_A_TITLE = 1_000

const { values } = parseArgs({ options: { title: { type: 'string', multiple: true } } })

const fitted = chosenTitles(values.title).map((title) => {
  const weights = fitLogit(samplesOf(title, GAMES_OF_A_TITLE, 'fit'))
  console.log(`${title.id}: ${weights.join(' ')}`)
  return [title.id, weights] as const
})

const source = `/** By title, a weight for each of \`featuresOf\`. \`npm run fit:review\` writes this file. */
export const CHANCE_WEIGHTS: Readonly<Record<string, readonly number[]>> = ${JSON.stringify({ ...CHANCE_WEIGHTS, ...Object.fromEntries(fitted) })}`
writeFileSync(FILE, await format(source, { ...(await resolveConfig(FILE)), filepath: FILE }))
