import { defineEvent } from '../../../engine/event.js'
import { key, list, whole } from '../../../engine/fields.js'
import { playerAt } from '../../../engine/state.js'
import { pileOf } from '../../../mechanics/cards/decks.js'
import { deputies } from '../data/deputies.js'
import type { RatRaceState } from '../state.js'

const marks = { cards: list(key('A deputy.'), 'Which they are. Only their holder sees this.') }

export const deputiesBought = defineEvent({
  type: 'deputiesBought',
  description: 'A player took deputies from the top of their pile.',
  fields: { seat: whole('The buyer.'), count: whole('How many.') },
  secrets: marks,
  apply(state: RatRaceState, { seat, count, cards }) {
    pileOf(state, deputies.id).splice(0, count)
    playerAt(state, seat).deputies.push(...cards)
  },
  text: ({ seat, count }, say) => ({
    ru: `${say.seat(seat)} покупает депутатов: ${count}.`,
    en: `${say.seat(seat)} buys ${count} ${count === 1 ? 'deputy' : 'deputies'}.`,
  }),
})

export const deputiesReturned = defineEvent({
  type: 'deputiesReturned',
  description: 'Deputies went back to their pile, which is shuffled next.',
  fields: { seat: whole('Who held them.'), count: whole('How many.') },
  secrets: marks,
  apply(state: RatRaceState, { seat, cards }) {
    const hand = playerAt(state, seat).deputies
    for (const card of cards) hand.splice(hand.indexOf(card), 1)
    pileOf(state, deputies.id).push(...cards)
  },
  text: ({ seat, count }, say) => ({
    ru: `${say.seat(seat)} расстаётся с депутатами: ${count}.`,
    en: `${say.seat(seat)} parts with ${count} ${count === 1 ? 'deputy' : 'deputies'}.`,
  }),
})

export const opportunityPassed = defineEvent({
  type: 'opportunityPassed',
  description: 'A player would not, or could not, take what a card offered.',
  fields: { seat: whole('Who.'), card: key('The card.') },
  text: ({ seat }, say) => ({ ru: `${say.seat(seat)} проходит мимо.`, en: `${say.seat(seat)} lets it go.` }),
})

export const holdersAsked = defineEvent({
  type: 'holdersAsked',
  description: 'A Market card waits for these players, who all answer at once.',
  fields: { seats: list(whole('A seat.'), 'Who is asked.') },
  apply(state: RatRaceState, { seats }) {
    state.turn.awaited = [...seats]
  },
  text({ seats }, say) {
    const names = seats.map((seat) => say.seat(seat)).join(', ')
    return { ru: `Рынок ждёт ответа: ${names}.`, en: `The market waits for ${names}.` }
  },
})

export const holderAnswered = defineEvent({
  type: 'holderAnswered',
  description: 'A player has finished with a Market card.',
  fields: { seat: whole('Who.') },
  apply(state: RatRaceState, { seat }) {
    state.turn.awaited = state.turn.awaited?.filter((each) => each !== seat) ?? []
  },
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} заканчивает дела на рынке.`,
    en: `${say.seat(seat)} is done with the market.`,
  }),
})

export const cardEvents = [deputiesBought, deputiesReturned, opportunityPassed, holdersAsked, holderAnswered]
