import { expect, it } from 'vitest'
import { ratRace } from '../../../../src/rules/titles/rat-race/index.js'
import { does, resigns, rolls, scenario, timesOut } from '../../../support/scenario.js'
import {
  buys,
  CARD,
  CELL,
  declines,
  drew,
  given,
  landedOn,
  NEXT_TURN,
  onCredit,
  opening,
  quits,
  sheetOf,
} from './given.js'

const plays = (seat, target) => does('chooseSex', { seat, target })

it('RAT-06 RAT-R1 the highest roll begins, tied leaders roll again, and seat order follows', () => {
  const game = scenario(ratRace, { seats: 4, faces: [5, 2, 5, 1, 3, 4] })
  expect(game.state.order).toEqual([2, 3, 0, 1])
  expect(game.events.filter(({ type }) => type === 'rolled').map(({ seat }) => seat)).toEqual([
    0, 1, 2, 3, 0, 2,
  ])
  expect(ratRace.seats).toEqual({ min: 2, max: 6 })
})

it('RAT-02 RAT-04 RAT-R2 all choose a sex at once, and draw a profession and its cashflow from that pile', () => {
  opening(3)
    .expectAsked([0, 'sex'], [1, 'sex'], [2, 'sex'])
    .when(plays(2, 'man'), plays(1, 'woman'))
    .expectAsked([0, 'sex'])
    .when(plays(0, 'man'))
    .expect({ profession: 'men.loader', cash: 110 })
    .expect({ profession: 'women.security-guard', cash: 70 }, 1)
    .expect({ profession: 'men.bus-conductor', cash: 70 }, 2)
    .expectAsked([0, 'turn'])
})

it('RAT-R2 by default the sex is drawn by lot', () => {
  const game = opening()
  game.script.lots.push(1, 0)
  game.when(timesOut(0), timesOut(1)).expect({ sex: 'man' }).expect({ sex: 'woman' }, 1)
})

it('RAT-R2 ALL-13 a seat may resign before the deal', () => {
  opening(3)
    .when(plays(1, 'man'), resigns(0), plays(2, 'man'))
    .expect({ eliminated: true, profession: null, cash: 0 })
    .expectAsked(NEXT_TURN)
  expect(opening().when(resigns(0)).places).toEqual([2, 1])
})

it('RAT-03 the sheet lists every line, and cashflow is income less expenses', () => {
  const owns = [CARD.cafe, onCredit(CARD.car, 165, 10), CARD.yacht]
  expect(sheetOf(given({ owns, married: true, children: 2 }))).toMatchObject({
    income: { salary: 400, smallBusiness: 0, mediumBusiness: 10_000, total: 10_400 },
    expenses: {
      rent: 100,
      food: 150,
      clothes: 20,
      fares: 0,
      phone: 10,
      children: 600,
      credits: 165,
      car: 600,
      yacht: 1_500,
      total: 3_145,
    },
    cashflow: 7_255,
    credits: [{ asset: 2, payment: 165, paymentsLeft: 10, owed: 1_650 }],
  })
})

it('RAT-07 a token moves by one die on its own ring', () => {
  given({ position: 75 }).when(rolls(3)).expect({ position: 0 }).expectAsked(NEXT_TURN)
  given({ position: 149 }).when(rolls(3)).expect({ position: 78 })
})

it('RAT-08 nobody moves until the dealings are over', () => {
  drew(CARD.seeds)
    .expectRefused(does('roll', { seat: 1, dice: [1] }), 'NOTHING_TO_DECIDE')
    .when(declines)
    .expectAsked(NEXT_TURN)
})

it('RAT-09 Start pays nothing on either ring', () => {
  given({ position: 77 }).when(rolls(1)).expect({ position: 0, cash: 110 })
  given({ position: 151 }).when(rolls(1)).expect({ position: 78, cash: 110 })
})

it('RAT-10 Chance, Market and Purchases draw from their decks', () => {
  for (const deck of ['chance', 'market', 'purchases'])
    landedOn(CELL[deck]).expectEvents({ type: 'cardTurnedUp', deck })
})

it('RAT-13 Payday and Profit pay the cashflow once, passed or landed on', () => {
  landedOn(CELL.payday).expect({ cash: 220 })
  given({ position: 22 }).when(rolls(2)).expect({ cash: 220 })
  landedOn(CELL.profit, { owns: [CARD.water] }).expect({ cash: 55_220 })
})

it('RAT-R3 a Payday on the way is settled before the sector acts', () => {
  given({ position: 22, cash: 0, top: [CARD.seeds] })
    .when(rolls(3), does('draw', { target: 'small' }), buys)
    .expect({ cash: 10 })
})

it('RAT-15 RAT-R3 Rest skips two turns, in which the market still asks', () => {
  const rivals = [{ before: CELL.market }]
  landedOn(CELL.rest, { owns: [CARD.hut], rivals, top: ['market.offer-house-25000'] })
    .when(rolls(1))
    .expectAsked([0, 'marketOffer'])
    .when(does('keep'))
    .expectEvents({ type: 'turnMissed', seat: 0 })
    .when(rolls(6))
    .expectAsked(NEXT_TURN)
    .when(rolls(5), does('decline'))
    .expectAsked([0, 'turn'])
})

it('RAT-16 RAT-R9 Fired withholds one salary, however often it is met, and business still pays', () => {
  landedOn(CELL.fired, { owns: [CARD.kvass], cash: 0, fired: true, rivals: [{ position: 29 }] })
    .with(({ players }) => Object.assign(players[0], { position: 22 }))
    .when(rolls(4), rolls(1))
    .expect({ cash: 260, fired: false, employed: true })
  landedOn(CELL.fired).expect({ fired: true })
})

it('RAT-16 RAT-R9 Fired means nothing without a job, and quitting clears it', () => {
  landedOn(CELL.fired, { employed: false }).expect({ fired: false })
  given({ fired: true }).when(quits).expect({ fired: false })
})

it('RAT-R14 ALL-04 Tax takes a tenth of cash, rounded up', () => {
  landedOn(CELL.tax, { cash: 1_001, owns: [CARD.plane] }).expect({ cash: 900 })
})

it('RAT-R4 a player’s own affairs are open in any decision of theirs, which is then put again', () => {
  const rivals = [{ owns: [CARD.hut, CARD.car, onCredit(CARD.flat, 1_000, 2)], debt: 500 }]
  drew('market.offer-house-25000', { rivals })
    .when(
      quits,
      does('sellLuxury', { target: 'car-2' }),
      does('repayCredit', { target: 'flat-3' }),
      does('repayDebt', { amount: 500 }),
    )
    .expect({ employed: false, debt: 0, cash: 570 }, 1)
    .expectAsked([1, 'marketOffer'])
})

it('RAT-R7 there are no trades, and a declined card goes to nobody', () => {
  expect(given({ owns: [CARD.hut], rivals: [{ owns: [CARD.swamp] }] }).kinds()).toEqual(['roll', 'quit'])
  drew(CARD.seeds, { rivals: [{ cash: 9_000 }] })
    .when(declines)
    .expectAsked(NEXT_TURN)
})

it.each([
  ['small', CARD.seeds],
  ['market', 'market.expansion-250'],
  ['expenses', 'expenses.anyone-40'],
])('RAT-23 RAT-R8 an empty %s deck is made anew from its discards', (deck, card) => {
  const game = given({ before: CELL[deck] ?? CELL.business })
    .with((state) => {
      state.discards[deck] = state.decks[deck].splice(0).toSorted((a, b) => (b === card) - (a === card))
    })
    .when(rolls(1), ...(deck === 'small' ? [does('draw', { target: deck })] : []))
    .expectEvents({ type: 'discardsShuffled', deck }, { type: 'cardTurnedUp', card })
  expect(game.state.discards[deck]).toEqual([card])
})

it('ALL-20 a seat that fritters 200 actions away may only play on', () => {
  const game = given({ cash: 1_000, debt: 1_000 }).when(...Array(200).fill(does('repayDebt', { amount: 1 })))
  expect(game.kinds()).toEqual(['roll'])
})
