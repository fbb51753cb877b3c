import { defineEvent } from '../../engine/event.js'
import { money, whole } from '../../engine/fields.js'
import type { Money, Seat } from '../../engine/state.js'
import { charge } from '../../mechanics/debt/debt.js'
import { deedAt, ownedBy } from '../../mechanics/deeds/deeds.js'
import { BANK, pay } from '../../mechanics/money.js'
import { dollarsOf } from './dollars.js'
import { branchesOn, hasEnterprise } from './ladder.js'
import { inForce } from './measures.js'
import { allPlots, type BusinessContext, type BusinessState, editionOf } from './state.js'
import { DOLLARS } from './sums.js'

export const estateTaxAssessed = defineEvent({
  type: 'estateTaxAssessed',
  description: 'The Tax Office worked out what a player owes, after any relief.',
  fields: {
    seat: whole('The taxpayer.'),
    roubles: money('The tax on patents and branches.'),
    dollars: money('The tax on enterprises. What the player lacks of it is paid in roubles.'),
  },
  text({ seat, roubles, dollars }, say) {
    if (roubles + dollars === 0)
      return { ru: `${say.seat(seat)} налога не платит.`, en: `${say.seat(seat)} owes no tax.` }
    const sums = [say.money(roubles), ...(dollars > 0 ? [say.money(dollars, DOLLARS)] : [])]
    return {
      ru: `${say.seat(seat)} получает счёт из налоговой на ${sums.join(' и ')}.`,
      en: `${say.seat(seat)} is assessed ${sums.join(' and ')} in tax.`,
    }
  },
})

function percentFor(state: BusinessState, seat: Seat): number {
  if (inForce(state, seat, 'noTax')) return 0
  const { taxPercent } = editionOf(state)
  return inForce(state, seat, 'halfTax') ? taxPercent / 2 : taxPercent
}

function assess(state: BusinessState, seat: Seat): { roubles: Money; dollars: Money } {
  let [roubles, dollars] = [0, 0]
  for (const { index, price, buildingPrice, enterprisePrice } of ownedBy(state, allPlots(state), seat)) {
    if (!deedAt(state, index).mortgaged) roubles += price + buildingPrice * branchesOn(state, index)
    if (hasEnterprise(state, index)) dollars += enterprisePrice
  }
  const taxOn = (value: Money): Money => Math.ceil((value * percentFor(state, seat)) / 100)
  return { roubles: taxOn(roubles), dollars: taxOn(dollars) }
}

export function levyTax(context: BusinessContext, seat: Seat): void {
  const { roubles, dollars } = assess(context.state, seat)
  const inHand = Math.min(dollars, dollarsOf(context.state, seat))
  context.emit(estateTaxAssessed, { seat, roubles, dollars })
  pay(context, seat, BANK, inHand, 'tax', DOLLARS)
  const amount = roubles + editionOf(context.state).dollarRate * (dollars - inHand)
  charge(context, seat, { to: BANK, amount, reason: 'tax' })
}
