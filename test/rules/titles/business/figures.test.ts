import { expect, it } from 'vitest'
import { SeatObservation } from '../../../../src/rules/bots/bot.js'
import { business } from '../../../../src/rules/titles/business/index.js'
import { textsUnder } from '../../../support/figures.js'
import { does } from '../../../support/scenario.js'
import { dollars, drawsChance, game, landsOn, stock } from './setup.js'

const under = (figures, setup = {}) => ({ options: { figures }, ...setup })

it('pays and charges a game’s own sums', () => {
  game(under({ startingCash: 7 })).expect({ cash: 7 })
  landsOn(0, { options: { lapBonus: true, figures: { startPayment: 1 } } }).expect({ cash: 100_001 })
  landsOn(10, under({ premium: 2 })).expect({ cash: 99_998, insured: true })
  landsOn(8, under({ 'cell.8.amount': 200 }, { top: ['lottery.no-win'] })).expect({ cash: 99_800 })
  drawsChance('dollars-4000', under({ 'card.chance.dollars-4000.amount': 3 })).expect(dollars(3))
  expect(stock(game(under({ 'stock.branch': 1, 'stock.enterprise': 0 })))).toEqual([1, 0])
})

it('counts dollars at its own rate, in the tax and in net worth too', () => {
  const bought = landsOn(20, under({ dollarRate: 30 })).when(does('buyDollars', { amount: 10 }))
  bought.expect({ cash: 99_700, ...dollars(10) })
  expect(bought.netWorth()).toBe(100_000)

  const figures = { dollarRate: 30, taxPercent: 1, 'cell.1.price': 101, 'cell.1.enterprisePrice': 300 }
  const taxed = landsOn(30, under(figures, { built: { 1: 4 }, dollars: 1 })).expect({
    cash: 99_938,
    ...dollars(0),
  })
  expect(taxed.story().at(-1)).toBe('Seat 0 pays $1 and 62\u00a0₽ in tax.')
})

it('has the bot refuse a policy that costs more than it saves', () => {
  const choice = (premium) => {
    const { match } = landsOn(11, under({ premium }, { owns: [11] }))
    return business.strategy(new SeatObservation(match, match.questions[0])).kind
  }
  expect([9_000, 10_000].map(choice)).toEqual(['insure', 'decline'])
})

it('words its cells, cards and rules with them', () => {
  const figures = {
    premium: 333,
    taxPercent: 77,
    'cell.1.enterprisePrice': 88,
    'card.chance.audit.amount': 51,
  }
  for (const { note, card, rules } of textsUnder(business, figures)) {
    expect([rules, note(30), note(1), card('chance.audit')]).toEqual(
      Object.values(figures).map((sum) => expect.stringContaining(`${sum}`)),
    )
  }
})
