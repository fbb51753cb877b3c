import type { z } from 'zod'
import { flag, list, money, oneOf, record, whole } from '../../../engine/fields.js'
import type { Money } from '../../../engine/state.js'
import type { Commodity } from '../data/kinds.js'
import { editionFor } from '../edition.js'
import type { RatRaceOptions } from '../state.js'
import { FAIR_COST, fairCost, GOOD_PRICE, goodPrice } from './prices.js'
import { RESERVE } from './speculation.js'

type Price = z.ZodDefault<z.ZodNullable<z.ZodInt>>

function prices(usual: Readonly<Record<Commodity, Money>>): Record<Commodity, Price> {
  const price = (commodity: Commodity, unit: string): Price =>
    money(`For ${unit}; null asks the player.`).min(0).nullable().default(usual[commodity])
  return {
    countryLand: price('countryLand', 'a sotka of country land'),
    cityLand: price('cityLand', 'a sotka of city land'),
    house: price('house', 'a country house'),
    GC: price('GC', 'a share of GC'),
    CST: price('CST', 'a share of CST'),
    TO: price('TO', 'a share of TO'),
    SCHGP: price('SCHGP', 'a share of ЩГП'),
  }
}

const topic = oneOf('RatRaceTopic', 'A kind of decision that standing orders can leave to the player.', [
  'sex',
  'businessDeck',
  'business',
  'chance',
  'luxury',
  'whim',
  'deputies',
  'expansion',
  'shortfall',
  'payOff',
])

export const limits = record('RatRaceLimits', 'What standing orders may do in Rat Race.', {
  reserve: money('Cash that is never spent by choice.').min(0).default(RESERVE),
  paybackMonths: whole('A business is opened only if its income repays its price in this many months.')
    .min(0)
    .max(1_000)
    .default(40),
  quitJob: flag('Whether to quit the job for a business that needs it. If not, the player is asked.').default(
    true,
  ),
  buyUpTo: record('RatRaceBuyingPrices', 'The most to pay.', prices(FAIR_COST)).default(FAIR_COST),
  sellFrom: record(
    'RatRaceSellingPrices',
    'The least offer for which all of a holding is sold.',
    prices(GOOD_PRICE),
  ).default(GOOD_PRICE),
  askAbout: list(topic, 'Decisions that are left to the player.').max(20).default(['whim', 'payOff']),
})

export type RatRaceLimits = z.output<typeof limits>

/** The defaults, with their prices moved as far as the game's cards have. */
export function startingLimits(options: RatRaceOptions): RatRaceLimits {
  const edition = editionFor(options)
  const priced = (priceOf: typeof goodPrice): object =>
    Object.fromEntries(
      (Object.keys(FAIR_COST) as Commodity[]).map((each) => [each, Math.round(priceOf(edition, each))]),
    )
  return limits.parse({ buyUpTo: priced(fairCost), sellFrom: priced(goodPrice) })
}
