import { expect, it } from 'vitest'
import { empire } from '../../../../src/rules/titles/empire/index.js'
import { textsUnder } from '../../../support/figures.js'
import { does, rolls, scenario } from '../../../support/scenario.js'
import { inFlight } from './given.js'

const under = (figures, description) => inFlight({ options: { figures }, ...description })

it('starts with the cash for its number of seats', () => {
  const figures = { startingCashForTwo: 7, startingCashForThree: 8, startingCashForMore: 9 }
  const cashOf = (seats) => scenario(empire, { seats, options: { figures } }).state.players[0].cash
  expect([2, 3, 4, 6].map(cashOf)).toEqual([7, 8, 9, 9])
})

it('pays and charges a game’s own sums', () => {
  under({ startPayment: 333 }, { position: 40 }).when(rolls(1, 2)).expect({ cash: 3_333 })
  under({ payPerSector: 7 }, { position: 39 }).when(rolls(1, 2)).expect({ cash: 3_021 })
  under({ mindSwapFee: 1 }, { position: 37 }).when(rolls(1, 1)).expect({ cash: 2_999 })
  under({ 'cell.12.rent.0': 11 }, { position: 9, rivals: [{ owns: [12] }] })
    .when(rolls(1, 2, 4, 6))
    .expect({ cash: 2_890 })
})

it('rounds a percentage of a price up', () => {
  const figures = { 'cell.5.price': 101, redemptionPercent: 75, unsoldFinePercent: 10 }
  under(figures, { mortgaged: [5] })
    .when(does('redeem', { cell: 5 }))
    .expect({ cash: 2_924 })
  under(figures, { position: 2 })
    .when(rolls(1, 2), does('decline'), does('pass', { seat: 0 }), does('pass', { seat: 1 }))
    .expect({ cash: 2_989 })
})

it('words its cells, cards and rules with them', () => {
  const figures = { startPayment: 333, 'cell.12.rent.1': 77, 'card.x-factor.pay-50.amount': 51 }
  for (const { note, card, rules } of textsUnder(empire, figures)) {
    expect([note(0), rules]).toEqual([expect.stringContaining('333'), expect.stringContaining('333')])
    expect(note(12)).toContain('77')
    expect(card('x-factor.pay-50')).toContain('51')
  }
})
