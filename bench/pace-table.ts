import type { Title } from '../src/rules/engine/title.js'
import { titles } from '../src/rules/titles/index.js'
import { medianPace } from './pace-model.js'

const PRESETS = ['MANUAL', 'ASSIST', 'LIMITS'] as const
const MAX_DAYS_WITH_DEALS = 7
const MIN_DEALS = 2

export interface Row {
  readonly name: string
  readonly length: string
  readonly title: Title
  readonly options: object
  /** The most days that a game without deals may take. */
  readonly targets: Partial<Record<(typeof PRESETS)[number], number>>
}

export const HEADINGS = ['Title', 'Length', ...PRESETS, 'LIMITS with deals', 'Deals done']

export const ROWS = titles.flatMap((title): Row[] => {
  const row = {
    title,
    name: title.name.en,
    length: '20 circles',
    options: { circles: 20 },
    targets: { LIMITS: 14 },
  }
  if (title.id === 'rat-race')
    return [
      { ...row, length: 'to the outer ring', options: { victory: 'outerRing' }, targets: { LIMITS: 30 } },
    ]
  if (title.id !== 'manager') return [row]
  return [
    { ...row, name: `${row.name}, Leningrad`, targets: { ASSIST: 24, LIMITS: 7 } },
    {
      ...row,
      name: `${row.name}, Odessa`,
      options: { ...row.options, edition: 'odessa' },
      targets: { LIMITS: 7 },
    },
  ]
})

export interface Figure {
  readonly text: string
  readonly isMissed: boolean
}

export function withoutDeals({ title, options, targets }: Row, games: number): Figure[] {
  return PRESETS.map((preset) => days(medianPace({ title, options, preset }, games).days, targets[preset]))
}

/** The days and the deals. A game that is quick because nobody trades does not meet the target. */
export function withDeals({ title, options }: Row, games: number): Figure[] {
  if (!title.tradable) return [NONE, NONE]
  const pace = medianPace({ title, options, preset: 'LIMITS', haggles: true }, games)
  const isMissed = pace.deals < MIN_DEALS
  return [
    days(pace.days, MAX_DAYS_WITH_DEALS),
    { text: `${pace.deals}${isMissed ? ` (under ${MIN_DEALS})` : ''}`, isMissed },
  ]
}

const NONE: Figure = { text: '–', isMissed: false }

function days(median: number, target = Infinity): Figure {
  const isMissed = median > target
  return { text: `${median.toFixed(1)}${isMissed ? ` (over ${target})` : ''}`, isMissed }
}
