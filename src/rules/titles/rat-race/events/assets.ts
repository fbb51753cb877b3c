import { tookBack } from '../../../engine/core-events.js'
import { defineEvent, eventOf } from '../../../engine/event.js'
import { key, money, oneOf, whole } from '../../../engine/fields.js'
import { required, playerAt, type Seat } from '../../../engine/state.js'
import { quantity } from '../../../engine/wording.js'
import { putOnDiscards, takeFromDiscards } from '../../../mechanics/cards/discards.js'
import { assetTitle } from '../card-names.js'
import { TICKERS } from '../data/faces.js'
import type { Asset, RatRaceState } from '../state.js'
import { assetKindField, companyField, creditField } from './fields.js'

const which = { seat: whole('The owner.'), asset: whole('The asset’s number.'), card: key('Its card.') }

function assetAt(state: RatRaceState, seat: Seat, asset: number): Asset {
  return required(
    playerAt(state, seat).assets.find(({ id }) => id === asset),
    'asset',
  )
}

export const assetAcquired = defineEvent({
  type: 'assetAcquired',
  description: 'A player kept the card just drawn: a business, land, a house or a luxury.',
  fields: {
    ...which,
    assetKind: assetKindField,
    cost: money('Its cash price.'),
    income: money('What it earns a month.'),
    area: whole('In sotkas; null unless it is land.').nullable(),
    credit: creditField,
  },
  apply(state: RatRaceState, { seat, asset, card, assetKind, cost, income, area, credit }) {
    takeFromDiscards(state, card)
    const { assets } = playerAt(state, seat)
    // An asset whose sale was taken back keeps its number and its place.
    assets.push({ id: asset, card, kind: assetKind, cost, income, area, credit })
    assets.sort((a, b) => a.id - b.id)
    state.lastAssetId = Math.max(state.lastAssetId, asset)
  },
  text({ seat, card, credit }, say, scene) {
    const [name, { ru, en }] = [say.seat(seat), assetTitle(card)]
    if (scene.earlier(tookBack, () => true))
      return { ru: `${name} получает назад: ${ru}.`, en: `${name} gets ${en} back.` }
    return {
      ru: `${name} покупает${credit ? ' в кредит' : ''}: ${ru}.`,
      en: `${name} buys ${en}${credit ? ' on credit' : ''}.`,
    }
  },
})

export const assetReleased = defineEvent({
  type: 'assetReleased',
  description: 'An asset left its owner’s sheet, and its card went to the discards.',
  fields: { ...which, parting: oneOf('RatRaceParting', 'Whether it was paid for.', ['sold', 'lost']) },
  apply(state: RatRaceState, { seat, asset, card }) {
    const player = playerAt(state, seat)
    player.assets = player.assets.filter(({ id }) => id !== asset)
    putOnDiscards(state, card)
  },
  undo(state, { seat, asset, card, parting }) {
    const { kind: assetKind, cost, income, area, credit } = assetAt(state, seat, asset)
    const restored = eventOf(assetAcquired, { seat, asset, card, assetKind, cost, income, area, credit })
    return parting === 'sold' ? [restored] : null
  },
  text: ({ seat, card, parting }, say) => ({
    ru: `${say.seat(seat)} ${parting === 'sold' ? 'продаёт' : 'теряет'}: ${assetTitle(card).ru}.`,
    en: `${say.seat(seat)} ${parting === 'sold' ? 'sells' : 'loses'} ${assetTitle(card).en}.`,
  }),
})

export const businessExpanded = defineEvent({
  type: 'businessExpanded',
  description: 'A small business came to earn more.',
  fields: { ...which, income: money('What it now earns a month.') },
  apply(state: RatRaceState, { seat, asset, income }) {
    assetAt(state, seat, asset).income = income
  },
  text: ({ seat, card, income }, say) => ({
    ru: `${say.seat(seat)} расширяет дело ${assetTitle(card).ru}: теперь ${say.money(income)} в месяц.`,
    en: `${say.seat(seat)} expands ${assetTitle(card).en} to ${say.money(income)} a month.`,
  }),
})

export const creditReduced = defineEvent({
  type: 'creditReduced',
  description: 'One payment on a credit fell due, or all that remained were made.',
  fields: { ...which, credit: creditField },
  apply(state: RatRaceState, { seat, asset, credit }) {
    assetAt(state, seat, asset).credit = credit
  },
  text({ seat, card, credit }, say) {
    const { ru, en } = assetTitle(card)
    if (!credit)
      return {
        ru: `${say.seat(seat)} закрывает кредит (${ru}).`,
        en: `${say.seat(seat)} clears the credit for ${en}.`,
      }
    const left = quantity(credit.paymentsLeft, ['платёж', 'платежа', 'платежей'], ['payment', 'payments'])
    return {
      ru: `${say.seat(seat)} вносит платёж по кредиту (${ru}), впереди ещё ${left.ru}.`,
      en: `${say.seat(seat)} makes a payment on the credit for ${en}, and has ${left.en} left.`,
    }
  },
})

export const shareholdingChanged = defineEvent({
  type: 'shareholdingChanged',
  description: 'A player bought or sold shares.',
  fields: {
    seat: whole('The holder.'),
    company: companyField,
    count: whole('How many they now hold.'),
    cost: money('What those cost in all.'),
  },
  apply(state: RatRaceState, { seat, company, count, cost }) {
    const player = playerAt(state, seat)
    const held = player.shares.find((holding) => holding.company === company)
    if (count === 0) player.shares = player.shares.filter((holding) => holding !== held)
    else if (held) Object.assign(held, { count, cost })
    else player.shares.push({ company, count, cost })
  },
  text({ seat, company, count }, say) {
    const { ru, en } = TICKERS[company]
    if (count === 0)
      return {
        ru: `${say.seat(seat)} остаётся без акций ${ru}.`,
        en: `${say.seat(seat)} has no ${en} shares left.`,
      }
    const held = quantity(count, ['акцию', 'акции', 'акций'], ['share', 'shares'])
    return {
      ru: `${say.seat(seat)} теперь держит ${held.ru} ${ru}.`,
      en: `${say.seat(seat)} now holds ${held.en} of ${en}.`,
    }
  },
})

export const whimSatisfied = defineEvent({
  type: 'whimSatisfied',
  description: 'A player paid for a whim, which is now closed to rivals.',
  fields: { seat: whole('Who.'), cell: whole('The whim’s cell.') },
  apply(state: RatRaceState, { seat, cell }) {
    playerAt(state, seat).whims.push(cell)
  },
  text: ({ seat, cell }, say) => ({
    ru: `${say.seat(seat)} говорит «МОЁ!»: ${say.cell(cell)}.`,
    en: `${say.seat(seat)} says “Mine!” of ${say.cell(cell)}.`,
  }),
})

export const assetEvents = [
  assetAcquired,
  assetReleased,
  businessExpanded,
  creditReduced,
  shareholdingChanged,
  whimSatisfied,
]
