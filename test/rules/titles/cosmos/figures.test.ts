import { expect, it } from 'vitest'
import { SeatObservation } from '../../../../src/rules/bots/bot.js'
import { cosmos } from '../../../../src/rules/titles/cosmos/index.js'
import { textsUnder } from '../../../support/figures.js'
import { does, scenario } from '../../../support/scenario.js'
import { drew, landed, landedOnBankPlanet } from './setup.js'

const under = (figures, setup = {}) => ({ options: { figures }, ...setup })

it('starts with the cash for its number of seats', () => {
  const options = { figures: { startingCashForTwo: 7, startingCashForMore: 9 } }
  expect([2, 3].map((seats) => scenario(cosmos, { seats, options }).state.players[0].cash)).toEqual([7, 9])
})

it('pays and charges a game’s own sums', () => {
  landed(28, under({ startPayment: 1 })).expect({ cash: 3_001 })
  landed(19, under({ blackHoleFine: 2 })).expect({ cash: 2_998 })
  landed(21, under({ policeFine: 3 })).expect({ cash: 2_997 })
  landed(2, under({ halfPremium: 4 }))
    .when(does('insure', { target: 'half' }))
    .expect({ cash: 2_996 })
  landed(7, under({ casinoSeat: 5, 'sector.1': -10 }, { dice: [1] })).expect({ cash: 2_985 })
  drew('astrologer.police', under({ 'card.astrologer.police.amount': 6 })).expect({ cash: 2_994 })
  const bought = landedOnBankPlanet(1, under({ 'cell.1.price': 70, 'cell.1.rent.0': 1, bankMarkup: 7 })).when(
    does('buy'),
  )
  expect([bought.state.players[0].cash, bought.netWorth()]).toEqual([2_922, 2_992])
  landed(8, under({ loan: 8, loanRepayment: 9 }, { cash: 1 })).expect({ cash: 8, loan: { owed: 9 } })
})

it('has the bot leave a wheel that loses, and warns of no loss where there is none', () => {
  const starred = (figures) => landed(7, under(figures, { dice: [6] }))
  const choice = ({ match }) => cosmos.strategy(new SeatObservation(match, match.questions[0])).kind
  expect([{}, { 'sector.8': -5_000 }].map(starred).map(choice)).toEqual(['spin', 'decline'])
  expect(starred({ 'sector.8': -5_000 }).warning('spin')).toContain('5,000')
  expect(starred({ 'sector.8': 1, 'sector.10': 1 }).warning('spin')).toBeFalsy()
})

it('words its cells, cards and rules with them', () => {
  const figures = { loan: 333, fullPremium: 77, 'sector.3': 88, 'card.astrologer.gold-100.amount': 51 }
  for (const { note, card, rules } of textsUnder(cosmos, figures)) {
    expect([rules, note(2), note(7), card('astrologer.gold-100')]).toEqual(
      Object.values(figures).map((sum) => expect.stringContaining(`${sum}`)),
    )
  }
})
