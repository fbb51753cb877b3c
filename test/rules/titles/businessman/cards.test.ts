import { expect, it } from 'vitest'
import { copiesIn } from '../../../../src/rules/mechanics/cards/decks.js'
import { editionFor } from '../../../../src/rules/titles/businessman/edition.js'
import { does, offers, rolls, timesOut } from '../../../support/scenario.js'
import {
  builds,
  buysShares,
  chooses,
  colours,
  drew,
  game,
  idles,
  landed,
  leaves,
  NO_SHARES,
} from './moves.js'

const { notice, surprise } = editionFor({})

it('BMN-73 Surprise and Notice have ten cards each', () => {
  expect([surprise, notice].map((deck) => copiesIn(deck).length)).toEqual([10, 10])
  expect(notice.cards.filter(({ count }) => count > 1).map(({ id }) => id)).toEqual(['notice.pay-10000'])
})

it.each([
  [0, 270_000],
  [5, 270_000],
  [13, 250_000],
  [21, 250_000],
  [30, 250_000],
  [32, 250_000],
])(
  'BMN-74 BMN-R35 BMN-R3 a move from 7 to %i goes forward, and Start pays if it is on the way',
  (cell, cash) => {
    drew(`surprise.advance-to-${cell}`).expect({ position: cell, cash })
  },
)

it('BMN-R35 the cell that a card leads to acts', () => {
  drew('surprise.advance-to-30').expectAsked([0, 'hotel'])
})

it.each([
  ['notice.pay-10000', 240_000],
  ['notice.pay-20000', 230_000],
  ['notice.receive-1000', 251_000],
  ['notice.receive-15000', 265_000],
])('BMN-74 %s is settled with the bank', (card, cash) => {
  drew(card).expect({ cash }).expect({ cash: 250_000 }, 1)
})

it('repairs cost 2,000 a branch and 5,000 an enterprise', () => {
  drew('surprise.repairs-2000-5000', { built: { 1: 1, 3: 1, 5: 2 } }).expect({ cash: 241_000 })
})

it.each([
  [0, 10_000, 5_000],
  [1, 20_000, 10_000],
  [2, 30_000, 15_000],
  [3, 50_000, 20_000],
])('BMN-75 BMN-R36 lot %i of four inherits %i, or spends %i in Children’s World', (lot, inherited, spent) => {
  drew('notice.inheritance', { lots: [lot] })
    .expect({ cash: 250_000 + inherited })
    .expectEvents({ type: 'lotDrawn', among: 4 })
  drew('surprise.childrens-world', { lots: [lot] })
    .expect({ cash: 250_000 - spent })
    .expectEvents({ type: 'lotDrawn', among: 4 })
})

it('BMN-76 BMN-R37 three shares of one colour must be bought, limit or not, and it is no visit', () => {
  drew('notice.buy-shares', { prices: { red: 12 }, shares: colours(0, 4, 0, 0) })
    .expectRefused(does('decline'), 'ACTION_NOT_LEGAL')
    .when(chooses('red'))
    .expect({ cash: 214_000, shares: colours(0, 7, 0, 0) })
    .expectAsked([1, 'turn'])
})

it('BMN-R37 as many are bought as cash and the bank allow, possibly none', () => {
  const buying = (colour) =>
    drew('notice.buy-shares', {
      cash: 24_000,
      shares: NO_SHARES,
      prices: { white: 25 },
      rivals: [{ shares: colours(0, 24, 0, 0) }],
    }).when(chooses(colour))
  buying('yellow').expect({ cash: 4_000, shares: colours(2, 0, 0, 0) })
  buying('red').expect({ cash: 14_000, shares: colours(0, 1, 0, 0) })
  buying('white')
    .expect({ cash: 24_000, shares: NO_SHARES })
    .expectEvents({ type: 'sharesIssued', colour: 'white', count: 0 })
  drew('notice.buy-shares', { cash: 9_999 }).expect({ cash: 9_999 }).expectAsked([1, 'turn'])
})

it('BMN-R43 the cheapest colour is bought by default', () => {
  drew('notice.buy-shares', { prices: colours(9, 9, 4, 4) })
    .when(timesOut())
    .expect({ shares: colours(1, 1, 4, 1) })
})

it('BMN-77 BMN-R38 a colour that the drawer holds rises three points, and all holders are paid', () => {
  const risen = drew('notice.price-rise', { shares: colours(0, 1, 0, 2) })
    .expectTargets('chooseColour', ['red', 'white'])
    .when(chooses('white'))
    .expect({ cash: 256_000 })
    .expect({ cash: 253_000 }, 1)
  expect(risen.state.prices).toEqual(colours(10, 10, 10, 13))
})

it('BMN-R38 BMN-R43 the first colour held rises by default, a sole one unasked, and none without shares', () => {
  const rise = (shares) => drew('notice.price-rise', { shares })
  expect(rise(colours(0, 1, 0, 2)).when(timesOut()).state.prices).toEqual(colours(10, 13, 10, 10))
  expect(rise(colours(0, 0, 1, 0)).state.prices).toEqual(colours(10, 10, 13, 10))
  expect(rise(NO_SHARES).expectAsked([1, 'turn']).state.prices).toEqual(colours(10, 10, 10, 10))
})

/** Seat 0, whose roll is due, lands on Notice and draws the turnover tax. Returns what it pays. */
function taxPaid(scenario) {
  const { events } = scenario
    .with(({ players, decks }) => {
      players[0].position = 2
      decks.notice.sort((a, b) => Number(b.includes('tax')) - Number(a.includes('tax')))
    })
    .when(rolls(1, 1))
    .expectEvents({ card: 'notice.turnover-tax' })
  return events.find(({ type }) => type === 'paid')?.amount ?? 0
}

it('BMN-78 BMN-R39 turnover tax is half the latest purchase, even one since traded away, and can recur', () => {
  const taxed = landed(26)
    .when(does('buy'), idles, rolls(1, 1), does('buy'), idles)
    .when(offers(1, [28], [{ cash: 1 }]), does('accept', { seat: 1 }))
  expect(taxPaid(taxed)).toBe(16_500)
  expect(taxPaid(taxed.when(idles))).toBe(16_500)
})

it('BMN-R39 buildings, redemptions, trades and shares are no purchase', () => {
  const spent = game({ position: 8, owns: [1, 3, 5], mortgaged: [9], rivals: [{ owns: [6] }] })
    .when(
      builds(1),
      does('redeem', { cell: 9 }),
      offers(1, [{ cash: 9_000 }], [6]),
      does('accept', { seat: 1 }),
    )
    .when(rolls(1, 1), buysShares('red', 1), leaves, idles)
  expect(taxPaid(spent)).toBe(0)
})
