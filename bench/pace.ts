import { parseArgs } from 'node:util'
import { HEADINGS, ROWS, withDeals, withoutDeals } from './pace-table.js'

/* How many days a game by post takes four people who each look in once a day. */

const { values } = parseArgs({ options: { games: { type: 'string', default: '101' } } })
const games = Number(values.games)

console.log(`Medians over ${games} games of four people, in days.\n`)
console.log(`| ${HEADINGS.join(' | ')} |\n|---|---|${'--:|'.repeat(HEADINGS.length - 2)}`)
for (const row of ROWS) {
  const figures = [...withoutDeals(row, games), ...withDeals(row, games)]
  if (figures.some(({ isMissed }) => isMissed)) process.exitCode = 1
  console.log(`| ${row.name} | ${row.length} | ${figures.map(({ text }) => text).join(' | ')} |`)
}
