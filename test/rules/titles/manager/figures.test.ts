import { expect, it } from 'vitest'
import { manager } from '../../../../src/rules/titles/manager/index.js'
import { textsUnder } from '../../../support/figures.js'
import { bids, does, given, rolls } from '../../../support/scenario.js'

const under = (figures, setup = {}) => given(manager, { options: { figures }, ...setup })

it('pays and charges a game’s own sums', () => {
  under({ startPayment: 1, 'cell.3.amount': 20 }, { position: 39 }).when(rolls(1, 3)).expect({ cash: 20_021 })
  under({ 'cell.1.rent.2': 7 }, { position: 38, rivals: [{ built: { 1: 2 } }] })
    .when(rolls(1, 2))
    .expect({ cash: 21_993 })
})

it('rounds each half down, and counts what was paid in net worth', () => {
  const figures = { 'cell.1.price': 101, 'cell.1.buildingPrice': 11 }
  const game = under(figures, { owns: [1, 2, 4] })
  const worth = game.netWorth()
  game.when(does('build', { cell: 1 })).expect({ cash: 19_989 })
  expect(game.netWorth()).toBe(worth)
  game.when(does('sellBuilding', { cell: 1 }), does('mortgage', { cell: 1 })).expect({ cash: 20_044 })
})

it('auctions in its own steps', () => {
  const game = under({ bidStep: 7 }, { position: 38 }).when(rolls(1, 2), does('decline'))
  expect(game.legal('bid', 1).amount).toMatchObject({ min: 7, step: 7 })
  game.when(bids(0, 21), bids(1, 70)).expect({ cash: 19_972 }, 1)
})

it('builds nothing that the bank does not stock', () => {
  under({ 'stock.branch': 1 }, { owns: [1, 2, 4] })
    .when(does('build', { cell: 1 }))
    .expectTargets('build', [])
})

it('words its cards and rules with them, and keeps a card’s story', () => {
  const [printed] = textsUnder(manager, {})
  const [changed] = textsUnder(manager, { exchangeFee: 333, 'card.notice.pay-20000.amount': 51 })
  expect(changed.rules).toContain('333')
  expect(changed.card('notice.pay-20000')).toBe(printed.card('notice.pay-20000').replace('20\u00a0000', '51'))
})
