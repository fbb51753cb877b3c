import { required, type Money, type Seat } from '../../engine/state.js'
import { evenBuildings } from '../../mechanics/buildings/even.js'
import { returnKeptCards } from '../../mechanics/cards/kept.js'
import type { Insolvency } from '../../mechanics/debt/settling.js'
import { cheapestFirst, deedAt, isEmpty, type Plot, rentAtLevel } from '../../mechanics/deeds/deeds.js'
import { type Estate, estateChoices, estateValue } from '../../mechanics/deeds/estate.js'
import {
  forfeitToBank,
  liquidationValue,
  mortgaging,
  sellingBuildings,
} from '../../mechanics/deeds/liquidation.js'
import { cashOf } from '../../mechanics/money.js'
import { throwPair } from '../../mechanics/rolling.js'
import type { EmpireObject } from './cells.js'
import { editionOf, type EmpireContext, type EmpireState, type EmpireStep } from './state.js'

export const estate: Estate<EmpireState> = {
  plots: (state) => editionOf(state).objects,
  mayMortgage: isEmpty,
  redemptionPrice: ({ price }, state) => Math.ceil((price * editionOf(state).redemptionPercent) / 100),
  buildings: evenBuildings((state: EmpireState) => editionOf(state).ladder),
}

/** How much of an object's group its owner holds, mortgaged or not. */
function heldInGroup(state: EmpireState, { index, siblings }: Plot): number {
  const { owner } = deedAt(state, index)
  return siblings.filter((cell) => deedAt(state, cell).owner === owner).length
}

/** Whether its owner has no rockets in its system. In a system that Chronoclasm broke, a rival may have some. */
export function isClearOfRockets(state: EmpireState, { index, siblings }: Plot): boolean {
  const { owner } = deedAt(state, index)
  return siblings.every((cell) => deedAt(state, cell).level === 0 || deedAt(state, cell).owner !== owner)
}

/** An object's freight. On a tower, it is for each pip of a throw. */
export function freightRate(state: EmpireState, object: Plot): Money {
  if (object.kind === 'planet') return rentAtLevel(state, object)
  return required(object.rents[heldInGroup(state, object) - 1], 'freight')
}

/** The freight that `seat` owes. On a tower, they throw for it. */
export function freightOn(context: EmpireContext, seat: Seat, object: EmpireObject): Money {
  const rate = freightRate(context.state, object)
  return object.kind === 'tower' ? rate * throwPair(context, seat).total : rate
}

function outsideCompleteSystems(state: EmpireState, object: Plot): boolean {
  return object.kind !== 'planet' || heldInGroup(state, object) < object.siblings.length
}

const mortgagingClearSystems = mortgaging(estate, isClearOfRockets)
// As printed, systems do not overlap in price, so the cheapest planet that may lose a rocket is in the cheapest system.
const sellingRockets = sellingBuildings(estate, (_state, a, b) => cheapestFirst(a, b))

export const insolvency: Insolvency<EmpireState, EmpireStep> = {
  raisable: (state, seat) => liquidationValue(estate, state, seat),
  sales: (state, seat) => estateChoices(estate, state, seat, 'raise'),
  stages: [
    mortgaging(estate, outsideCompleteSystems),
    // One stage, so that a system just emptied is mortgaged before the next one loses a rocket.
    (...need) => mortgagingClearSystems(...need) ?? sellingRockets(...need),
  ],
  ruin(context, seat, unpaid) {
    returnKeptCards(context, seat)
    forfeitToBank(context, seat, unpaid)
  },
}

export function netWorth(state: EmpireState, seat: Seat): Money {
  return cashOf(state, seat) + estateValue(estate, state, seat)
}
