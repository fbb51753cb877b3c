import { defineEvent, eventOf } from '../../engine/event.js'
import { money, whole } from '../../engine/fields.js'
import { playerAt } from '../../engine/state.js'
import { type CosmosState, policyField } from './state.js'

export const bankTokenPlaced = defineEvent({
  type: 'bankTokenPlaced',
  description: 'A planet became the bank’s, and got a B token.',
  fields: { cell: whole('The planet.') },
  apply(state: CosmosState, { cell }) {
    state.bankPlanets.push(cell)
  },
  undo: (_, { cell }) => [eventOf(bankTokenRemoved, { cell })],
  text: ({ cell }, say) => ({
    ru: `Планета ${say.cell(cell)} получает жетон «Б».`,
    en: `${say.cell(cell)} gets a B token.`,
  }),
})

export const bankTokenRemoved = defineEvent({
  type: 'bankTokenRemoved',
  description: 'A bank planet went to a player, and lost its B token.',
  fields: { cell: whole('The planet.') },
  apply(state: CosmosState, { cell }) {
    state.bankPlanets = state.bankPlanets.filter((each) => each !== cell)
  },
  text: ({ cell }, say) => ({
    ru: `С планеты ${say.cell(cell)} снимается жетон «Б».`,
    en: `The B token comes off ${say.cell(cell)}.`,
  }),
})

export const casinoSectorHit = defineEvent({
  type: 'casinoSectorHit',
  description: 'A roll at the Casino chose a sector of the wheel.',
  fields: {
    seat: whole('Who rolled.'),
    sector: whole('The sector, from 1 to 12.'),
    amount: money('What it wins, or loses if negative.'),
  },
  text: ({ seat, sector, amount }, say) => ({
    ru: `${say.seat(seat)} попадает в сектор ${sector}: ${say.money(amount)}.`,
    en: `${say.seat(seat)} hits sector ${sector}: ${say.money(amount)}.`,
  }),
})

export const coverBegan = defineEvent({
  type: 'coverBegan',
  description: 'A player was insured against fines and Pirates.',
  fields: { seat: whole('Who.'), policy: policyField },
  apply(state: CosmosState, { seat, policy }) {
    playerAt(state, seat).policy = policy
  },
  text: ({ seat, policy }, say) => ({
    ru: `${say.seat(seat)} получает полис: ${say.term(`policy.${policy}`)}.`,
    en: `${say.seat(seat)} now has ${say.term(`policy.${policy}`)}.`,
  }),
})

export const coverApplied = defineEvent({
  type: 'coverApplied',
  description: 'Insurance spared a player a loss, or half of it.',
  fields: { seat: whole('Who.'), saved: money('What they did not have to pay.') },
  text: ({ seat, saved }, say) => ({
    ru: `${say.seat(seat)} сберегает ${say.money(saved)} благодаря страховке.`,
    en: `Insurance saves ${say.seat(seat)} ${say.money(saved)}.`,
  }),
})

export const coverEnded = defineEvent({
  type: 'coverEnded',
  description: 'A player’s insurance against fines and Pirates ended.',
  fields: { seat: whole('Whose.') },
  apply(state: CosmosState, { seat }) {
    playerAt(state, seat).policy = null
  },
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} остаётся без страховки.`,
    en: `${say.seat(seat)} is no longer insured.`,
  }),
})

export const leftPenniless = defineEvent({
  type: 'leftPenniless',
  description: 'A player has neither cash nor planets, and so is bankrupt without owing anything.',
  fields: { seat: whole('Who.') },
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} остаётся без денег и планет: это банкротство.`,
    en: `${say.seat(seat)} has neither cash nor planets, and is bankrupt.`,
  }),
})

export const rescueLoanGranted = defineEvent({
  type: 'rescueLoanGranted',
  description: 'The bank gave a bankrupt player their one loan.',
  fields: {
    seat: whole('The borrower.'),
    owed: money('What must be repaid.'),
    dueLap: whole('The lap on completing which it must be repaid at the latest.'),
  },
  apply(state: CosmosState, { seat, owed, dueLap }) {
    const player = playerAt(state, seat)
    player.loan = { owed, dueLap }
    player.hasBorrowed = true
  },
  text: ({ seat, owed, dueLap }, say) => ({
    ru: `${say.seat(seat)} получает ссуду. Вернуть нужно ${say.money(owed)}, не позже конца ${dueLap}-го круга по полю.`,
    en: `${say.seat(seat)} is given a loan, and must repay ${say.money(owed)} by the end of lap ${dueLap}.`,
  }),
})

export const rescueLoanRepaid = defineEvent({
  type: 'rescueLoanRepaid',
  description: 'A former bankrupt repaid the bank’s loan.',
  fields: { seat: whole('The borrower.') },
  apply(state: CosmosState, { seat }) {
    playerAt(state, seat).loan = null
  },
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} возвращает ссуду.`,
    en: `${say.seat(seat)} repays the loan.`,
  }),
})

export const cosmosEvents = [
  bankTokenPlaced,
  bankTokenRemoved,
  casinoSectorHit,
  coverBegan,
  coverApplied,
  coverEnded,
  leftPenniless,
  rescueLoanGranted,
  rescueLoanRepaid,
]
