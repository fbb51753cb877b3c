import type { Money } from '../../engine/state.js'
import type { Phrase } from '../../engine/text.js'
import type { Printed } from '../../mechanics/board.js'

const RED = '#c8352e'
const YELLOW = '#e3c335'
const BLUE = '#2f6fb5'
const WHITE = '#f1ede2'

/** Each colour is printed on two groups, which are unrelated. */
const GROUPS = {
  1: { colour: RED, buildingPrice: 10_000 },
  2: { colour: YELLOW, buildingPrice: 5_000 },
  3: { colour: BLUE, buildingPrice: 20_000 },
  4: { colour: WHITE, buildingPrice: 10_000 },
  5: { colour: RED, buildingPrice: 15_000 },
  6: { colour: YELLOW, buildingPrice: 20_000 },
  7: { colour: BLUE, buildingPrice: 15_000 },
  8: { colour: WHITE, buildingPrice: 5_000 },
}

type Name = readonly [ru: string, en: string]

type Effect =
  | { kind: 'start' | 'income' | 'fine' | 'accident'; amount: Money }
  | { kind: 'gift'; shares: number; amount?: Money }
  | { kind: 'motorwayPrize'; shares: number }
  | { kind: 'supermarket'; price: Money; rents: readonly [owners: Money] }
  | { kind: 'surprise' | 'notice' | 'exchange' | 'broker' | 'hotel' | 'roulette' }
  | { kind: 'bank' | 'customs' | 'crossroads' | 'motorway' | 'misfortune' }

export type PrintedCell = Printed &
  (Effect | { kind: 'plot' | 'firm'; price: Money; rents: readonly Money[] })

export function plot(
  group: keyof typeof GROUPS,
  [ru, en]: Name,
  price: Money,
  rents: readonly [empty: Money, branch: Money, enterprise: Money],
): PrintedCell {
  return { kind: 'plot', name: { ru, en }, group: String(group), ...GROUPS[group], price, rents }
}

export function firm([ru, en]: Name, price: Money, rent: Money): PrintedCell {
  return { kind: 'firm', name: { ru, en }, price, rents: [rent] }
}

export function special([ru, en]: Name, effect: Effect, note: Phrase): PrintedCell {
  return { ...effect, name: { ru, en }, note }
}
