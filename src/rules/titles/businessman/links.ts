import type { CellIndex, Money, Seat } from '../../engine/state.js'
import { madeBefore } from '../../engine/versions.js'
import { ownedBy } from '../../mechanics/deeds/deeds.js'
import { type ByColour, byColour, sumOverColours } from './market/colours.js'
import { cheaperHalf, cheapestColours, cheapestShares, inBank, sharesOf } from './market/shares.js'
import { type BusinessmanState, editionOf } from './state.js'
import { CROSSROADS, MOTORWAY } from './track.js'

const SHARES_AT_THE_BANK = 4

export const HOME = { bank: 25, customs: 31, motorwayExit: 36 }
export const ABROAD = { bank: 52, firstCustoms: 40, customs: 41, motorwayExit: 45 }

/** A way from one part of the board to another, on the terms that one player would get now. */
export interface Link {
  readonly to: CellIndex
  /** Where it leads, as the glossary's `way.<name>`. */
  readonly way: 'abroad' | 'home' | 'motorway'
  readonly fee: Money
  readonly shares?: { readonly deal: 'buy' | 'sell' | 'surrender'; readonly counts: ByColour }
}

function outThroughBank(state: BusinessmanState, seat: Seat): Link[] {
  const held = sharesOf(state, seat)
  if (sumOverColours((colour) => held[colour]) < SHARES_AT_THE_BANK) return []
  const counts = cheapestShares(state, held, SHARES_AT_THE_BANK)
  return [
    {
      to: ABROAD.bank,
      way: 'abroad',
      fee: editionOf(state).bankCrossingFee,
      shares: { deal: 'sell', counts },
    },
  ]
}

/** One share of each colour, going round the colours again for those that the bank lacks. */
function homeThroughBank(state: BusinessmanState): Link[] {
  if (sumOverColours((colour) => inBank(state, colour)) < SHARES_AT_THE_BANK) return []
  const counts = byColour(() => 0)
  for (let lacking = SHARES_AT_THE_BANK; lacking > 0;) {
    const stocked = cheapestColours(state).filter((colour) => counts[colour] < inBank(state, colour))
    for (const colour of stocked.slice(0, lacking)) counts[colour] += 1
    lacking -= stocked.length
  }
  return [
    { to: HOME.bank, way: 'home', fee: editionOf(state).bankCrossingFee, shares: { deal: 'buy', counts } },
  ]
}

function outThroughCustoms(state: BusinessmanState, seat: Seat): Link {
  const deal = state.options.customsShares === 'sold' ? 'sell' : 'surrender'
  const held = sharesOf(state, seat)
  const counts = madeBefore(state, 2)
    ? byColour((colour) => Math.floor(held[colour] / 2))
    : cheaperHalf(state, held)
  return { to: ABROAD.customs, way: 'abroad', fee: editionOf(state).customsFee, shares: { deal, counts } }
}

function homeThroughCustoms(state: BusinessmanState, seat: Seat): Link {
  const { customsDuty, holdingsAbroad } = editionOf(state)
  const fee = customsDuty * ownedBy(state, holdingsAbroad, seat).length
  return { to: HOME.customs, way: 'home', fee }
}

/** The links from a cell for which the shares can be found. Whether the cash can is for the caller to check. */
export function linksFrom(state: BusinessmanState, seat: Seat, cell: CellIndex): Link[] {
  switch (cell) {
    case HOME.bank:
      return outThroughBank(state, seat)
    case HOME.customs:
      return [outThroughCustoms(state, seat)]
    case ABROAD.firstCustoms:
    case ABROAD.customs:
      return [homeThroughCustoms(state, seat)]
    case ABROAD.bank:
      return [...homeThroughBank(state), { to: MOTORWAY, way: 'motorway', fee: 0 }]
    case CROSSROADS:
      return [
        { to: HOME.motorwayExit, way: 'home', fee: editionOf(state).crossroadsToll },
        { to: ABROAD.motorwayExit, way: 'abroad', fee: 0 },
      ]
    default:
      return []
  }
}
