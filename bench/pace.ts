import { parseArgs } from 'node:util'
import { titles } from '../src/rules/titles/index.js'
import { medianDays } from './pace-model.js'

/* How many days a game by post takes four people who each look in once a day. */

const { values } = parseArgs({ options: { games: { type: 'string', default: '101' } } })
const games = Number(values.games)
const PRESETS = ['MANUAL', 'ASSIST', 'LIMITS'] as const
const TARGETS: Record<string, Partial<Record<string, number>>> = {
  manager: { ASSIST: 24, LIMITS: 7 },
  'rat-race': { LIMITS: 30 },
}

console.log(`Median days over ${games} games of four people.\n`)
console.log(`| Title | Length | ${PRESETS.join(' | ')} |\n|---|---|${'--:|'.repeat(PRESETS.length)}`)
for (const title of titles) {
  const [length, options] =
    title.id === 'rat-race'
      ? ['to the outer ring', { victory: 'outerRing' }]
      : ['20 circles', { circles: 20 }]
  const figures = PRESETS.map((preset) => {
    const days = medianDays(title, options, preset, games)
    const target = (TARGETS[title.id] ?? { LIMITS: 14 })[preset] ?? Infinity
    if (days <= target) return days.toFixed(1)
    process.exitCode = 1
    return `${days.toFixed(1)} (over ${target})`
  })
  console.log(`| ${title.name.en} | ${length} | ${figures.join(' | ')} |`)
}
