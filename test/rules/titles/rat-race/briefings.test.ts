import { expect, it } from 'vitest'
import { printedEdition } from '../../../../src/rules/titles/rat-race/edition.js'
import { does } from '../../../support/scenario.js'
import { buys, CARD, cardsOf, drew, given, held, OK, quits, sells, sheetOf, USELESS } from './given.js'

const { market } = printedEdition

const cashOf = (game) => game.state.players[0].cash

it('gives a business its payback time, counting the businesses that it displaces', () => {
  expect(drew(CARD.minibus, { cash: 6_000 }).details().payback.text).toMatch(/^3 months/)

  const game = drew(CARD.toilet, { cash: 50_000, employed: false, owns: [CARD.minibus] })
  const { payback, displaced, cashflowAfter } = game.details()
  expect(payback.text).toMatch(/^2 months/)
  expect(game.warning('buy')).toContain('lose $2,400 a month')
  game.when(buys)
  expect([cashOf(game), sheetOf(game).cashflow]).toEqual([displaced.amount, cashflowAfter.amount])
})

it('gives land the range that the market then pays, and what was paid', () => {
  const { resaleMin, resaleMax } = drew(CARD.field, { cash: 3_000 }).details()
  const proceeds = market.cards
    .filter(({ commodity }) => commodity === 'countryLand')
    .map(({ id }) => cashOf(drew(id, { cash: 0, owns: [CARD.field] }).when(sells('countryLand-1'))))
  expect([resaleMin.amount, resaleMax.amount]).toEqual([Math.min(...proceeds), Math.max(...proceeds)])

  const game = drew('market.offer-GC-50', { shares: [held('GC', 10, 800)] })
  expect(game.details()['paid.shares-GC']).toMatchObject({
    amount: 800,
    text: 'Bought for $800; it would now fetch $500.',
  })
  expect(game.warning('sell')).toBe('You paid $800, so you lose $300 on the sale.')
})

it('gives a credit its total, and warns when cashflow would turn negative', () => {
  const game = drew(CARD.car, { owns: [CARD.seeds] })
  const { creditTotal } = game.details()
  expect(game.warning('buyOnCredit')).toMatch(
    /^You pay \$11,880 in all, \$5,880 over.* negative: −\$495 a month/,
  )
  game.when(does('buyOnCredit'))
  expect(sheetOf(game)).toMatchObject({ cashflow: -495, credits: [{ owed: creditTotal.amount }] })
})

it('warns of quitting only as far as it hurts', () => {
  const game = given()
  expect(game.warning('quit')).toContain('negative: −$290 a month')
  expect(sheetOf(game.when(quits)).cashflow).toBe(-290)
  expect(given({ owns: [CARD.minibus] }).warning('quit')).not.toContain('negative')
})

it('says what settling a bill would sell', () => {
  const game = drew('expenses.husband-400', {
    married: true,
    cash: 0,
    debt: 10_000,
    owns: [CARD.minibus, CARD.swamp, CARD.jeep, CARD.car],
  })
  const { settle, shortfall, cause } = game.details()
  expect([shortfall.amount, cause.text]).toEqual([400, 'Expenses'])
  expect(settle.text).toBe('Sell “Car that starts on a slope” for $3,000.')
  game.when(does('settle'))
  expect([cardsOf(game), cashOf(game)]).toEqual([[CARD.minibus, CARD.swamp, CARD.jeep], settle.amount - 400])
})

it('tells only their holder how many deputies are of use', () => {
  const game = drew(CARD.carPark, { cash: 200_000, deputies: [OK, USELESS, USELESS, USELESS, USELESS] })
  expect(game.details()).toMatchObject({ deputies: { text: '5' }, okDeputies: { text: '1' } })
  for (const viewer of [1, null]) expect(game.details({ viewer })).not.toHaveProperty('okDeputies')
})
