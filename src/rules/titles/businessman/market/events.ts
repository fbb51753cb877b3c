import { defineEvent, eventOf } from '../../../engine/event.js'
import { money, whole } from '../../../engine/fields.js'
import { playerAt } from '../../../engine/state.js'
import { capitalised } from '../../../engine/wording.js'
import type { BusinessmanState } from '../state.js'
import { byColour, colourField, colourName, sharesInEnglish, sharesInRussian } from './colours.js'

const parcel = {
  seat: whole('The player.'),
  colour: colourField,
  count: whole('How many shares.'),
  price: money('What was paid for each; 0 if nothing was.'),
}

export const sharesIssued = defineEvent({
  type: 'sharesIssued',
  description: 'A player got shares of one colour from the bank.',
  fields: parcel,
  apply(state: BusinessmanState, { seat, colour, count }) {
    playerAt(state, seat).shares[colour] += count
    if (state.turn.visit) state.turn.visit.bought[colour] += count
  },
  text: ({ seat, colour, count, price }, say) => ({
    ru: `${say.seat(seat)} ${price ? 'покупает' : 'получает'} ${sharesInRussian(count, colour, say)}.`,
    en: `${say.seat(seat)} ${price ? 'buys' : 'receives'} ${sharesInEnglish(count, colour, say)}.`,
  }),
})

export const sharesRestored = defineEvent({
  type: 'sharesRestored',
  description: 'Shares returned to a player who took their sale back.',
  fields: parcel,
  apply(state: BusinessmanState, { seat, colour, count }) {
    playerAt(state, seat).shares[colour] += count
  },
  text: ({ seat, colour, count }, say) => ({
    ru: `${say.seat(seat)} получает назад ${sharesInRussian(count, colour, say)}.`,
    en: `${say.seat(seat)} gets back ${sharesInEnglish(count, colour, say)}.`,
  }),
})

export const sharesHandedIn = defineEvent({
  type: 'sharesHandedIn',
  description: 'Shares of one colour went from a player to the bank.',
  fields: parcel,
  apply(state: BusinessmanState, { seat, colour, count }) {
    playerAt(state, seat).shares[colour] -= count
  },
  undo: (_, shares) => [eventOf(sharesRestored, shares)],
  text: ({ seat, colour, count, price }, say) => ({
    ru: `${say.seat(seat)} ${price ? 'продаёт' : 'сдаёт'} ${sharesInRussian(count, colour, say)}.`,
    en: `${say.seat(seat)} ${price ? 'sells' : 'gives up'} ${sharesInEnglish(count, colour, say)}.`,
  }),
})

export const colourRepriced = defineEvent({
  type: 'colourRepriced',
  description: 'The price of a colour of shares changed. The payments for it follow.',
  fields: {
    colour: colourField,
    from: whole('The old price, in points.'),
    to: whole('The new price, in points.'),
  },
  apply(state: BusinessmanState, { colour, to }) {
    state.prices[colour] = to
  },
  text: ({ colour, from, to }, say) => ({
    ru: `${capitalised(colourName(colour, say))} акции ${to > from ? 'дорожают' : 'дешевеют'} с ${from} до ${to}.`,
    en: `The price of ${colourName(colour, say)} shares ${to > from ? 'rises' : 'falls'} from ${from} to ${to}.`,
  }),
})

export const priceLossForgiven = defineEvent({
  type: 'priceLossForgiven',
  description: 'The bank forgave the part of a loss on shares that a player had no cash for.',
  fields: { seat: whole('The player.'), amount: money('How much was forgiven.') },
  text: ({ seat, amount }, say) => ({
    ru: `${say.seat(seat)} остаётся без наличных, и банк прощает ${say.money(amount)}.`,
    en: `${say.seat(seat)} has no more cash, and the bank forgives ${say.money(amount)}.`,
  }),
})

export const exchangeVisitBegan = defineEvent({
  type: 'exchangeVisitBegan',
  description: 'A player got access to the exchange. Their token stays where it is.',
  fields: { seat: whole('The visitor.') },
  apply(state: BusinessmanState) {
    state.turn.visit = { bought: byColour(() => 0) }
  },
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} выходит на биржу.`,
    en: `${say.seat(seat)} visits the exchange.`,
  }),
})

export const exchangeVisitEnded = defineEvent({
  type: 'exchangeVisitEnded',
  description: 'A visit to the exchange ended.',
  fields: { seat: whole('The visitor.') },
  apply(state: BusinessmanState) {
    state.turn.visit = null
  },
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} уходит с биржи.`,
    en: `${say.seat(seat)} leaves the exchange.`,
  }),
})

export const marketEvents = [
  sharesRestored,
  sharesIssued,
  sharesHandedIn,
  colourRepriced,
  priceLossForgiven,
  exchangeVisitBegan,
  exchangeVisitEnded,
]
