import { expect, it } from 'vitest'
import { SeatObservation } from '../../../../src/rules/bots/bot.js'
import { narratorFor } from '../../../../src/rules/engine/narrator.js'
import { paymentLabel } from '../../../../src/rules/mechanics/money.js'
import { businessman } from '../../../../src/rules/titles/businessman/index.js'
import { textsUnder } from '../../../support/figures.js'
import { does, NAMES } from '../../../support/scenario.js'
import { atExchange, colours, crosses, drew, game, landed } from './moves.js'

const under = (figures, setting = {}) => ({ options: { figures }, ...setting })

it('pays and charges a game’s own sums', () => {
  landed(0, under({ startingCash: 100, startPayment: 7 })).expect({ cash: 107 })
  landed(23, under({ 'cell.23.amount': 1 })).expect({ cash: 249_999 })
  landed(31, under({ customsFee: 3 }))
    .when(crosses(41))
    .expect({ cash: 249_997 })
  drew('notice.pay-20000', under({ 'card.notice.pay-20000.amount': 9 })).expect({ cash: 249_991 })
})

it('charges the Supermarket’s rent and the bank’s part together', () => {
  landed(47, under({ 'cell.47.rent.0': 90_000, supermarketFee: 1 })).expect({ cash: 159_999 })
})

it('prices shares by its own point, and moves them by its own cards', () => {
  const figures = { sharePoint: 3, 'card.small.red-minus-3.points': 8 }
  const visit = atExchange(under(figures, { hand: ['small.red-minus-3'], shares: colours(0, 2, 0, 0) }))
  visit.when(does('playCard', { target: 'small.red-minus-3' })).expect({ cash: 250_048 })
  expect(visit.view().market.map(({ price }) => price)).toEqual([30, 6, 30, 30])
})

it('refuses decks too small to deal six hands', () => {
  expect(() => game(under({ 'card.big.red-plus-10.count': 0 }))).toThrow(/card\.big.*at least 18/)
})

it('has a bot that plays roulette only on a wheel that pays', () => {
  const choice = (figures) => {
    const { match } = landed(51, under(figures))
    return businessman.strategy(new SeatObservation(match, match.questions[0])).kind
  }
  expect([{}, { 'sector.8': 0, 'sector.10': 0 }].map(choice)).toEqual(['enterRoulette', 'decline'])
})

it('calls a Fine that is paid late a fine, whatever its amount', () => {
  const { match } = landed(23, under({ 'cell.23.amount': 4_000 }, { cash: 0 }))
  const events = match.play(0, { kind: 'settle' })
  const label = paymentLabel(
    events,
    events.findIndex(({ reason }) => reason === 'cell'),
  )
  expect(narratorFor(businessman, match.state.options, NAMES, 'en').tell(label)).toBe('Fine')
})

it('words its cells, cards and rules with them', () => {
  const figures = {
    customsFee: 333,
    'cell.50.amount': 77,
    'cell.47.rent.0': 40,
    supermarketFee: 2,
    'card.notice.inheritance.amount.1': 51,
  }
  for (const { name, note, card, rules } of textsUnder(businessman, figures)) {
    for (const text of [note(31), rules]) expect(text).toContain('333')
    for (const text of [name(50), note(50)]) expect(text).toContain('77')
    expect(note(47)).toMatch(/42.*40/)
    expect(card('notice.inheritance')).toContain('/ 51')
  }
})
