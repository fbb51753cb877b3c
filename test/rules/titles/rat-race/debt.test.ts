import { expect, it } from 'vitest'
import { does, resigns, rolls, timesOut } from '../../../support/scenario.js'
import { buys, CARD, CELL, drew, given, held, landedOn, NEXT_TURN, OK, onCredit, sells } from './given.js'

const BILL = 'expenses.anyone-2000'
const broke = { cash: 0, debt: 10_000 }
const parted = (game) =>
  game.events.flatMap(({ type, card, company }) => (type === 'assetReleased' ? card : (company ?? [])))

it('RAT-14 a negative cashflow is paid at Payday', () => {
  landedOn(CELL.payday, { employed: false, cash: 1_000 }).expect({ cash: 710 })
})

it('RAT-61 RAT-R37 what cash does not cover becomes debt, unasked, up to 10,000', () => {
  drew(BILL, { cash: 500, debt: 8_500, owns: [CARD.hut, CARD.dacha] })
    .expect({ cash: 0, debt: 10_000, assets: [{}, {}] })
    .expectAsked(NEXT_TURN)
  landedOn(CELL.wedding).expect({ cash: 0, debt: 4_890 })
  landedOn(CELL.profit, { employed: false }).expect({ cash: 0, debt: 180 })
})

it('RAT-R37 RAT-R4 beyond the limit a player sells, repays nothing, and stops once within it', () => {
  drew(BILL, { cash: 500, debt: 8_501, owns: [CARD.car, CARD.hut, CARD.jeep, CARD.seeds] })
    .expectTargets('sell', ['car-1', 'car-3'])
    .expectRefused(does('repayDebt', { amount: 1 }), 'ACTION_NOT_LEGAL')
    .when(sells('car-1'))
    .expect({ cash: 1_500, debt: 8_501 })
    .expectAsked(NEXT_TURN)
})

it('RAT-R37 an expense or a wedding that luxuries cannot cover means starting again, whatever else is owned', () => {
  const owns = [CARD.clinic, CARD.dacha, CARD.field, onCredit(CARD.jeep, 1, 9)]
  const rich = { ...broke, owns, shares: [held('GC', 1_000, 100_000)] }
  for (const game of [drew(BILL, rich), landedOn(CELL.wedding, { ...rich, owns: [...owns, CARD.car] })]) {
    game.expectEvents({ type: 'startedAgain' }).expectNoEvent({ parting: 'sold' }).expectAsked(NEXT_TURN)
  }
})

it('RAT-R37 under rules version 1, anything could be sold for an expense', () => {
  drew(BILL, { version: 1, cash: 500, debt: 8_501, owns: [CARD.swamp, CARD.hut] })
    .expectAsked([0, 'shortfall'])
    .expectRefused(does('repayDebt', { amount: 1 }), 'ACTION_NOT_LEGAL')
    .when(sells('countryLand-1'))
    .expect({ cash: 0, debt: 9_751, assets: [{ card: CARD.hut }] })
    .expectAsked(NEXT_TURN)
})

it('RAT-R37 the sum is fixed before any sale, and the move then goes on', () => {
  given({ ...broke, position: 22, owns: [CARD.car, CARD.hut] })
    .when(rolls(3), sells('car-1'))
    .expect({ cash: 2_520, debt: 10_000 })
    .expectAsked([0, 'businessDeck'])
})

it('RAT-R38 C9 a timeout sells shares, houses, land, free luxuries and businesses, cheapest first, and survives', () => {
  const owns = [
    CARD.minibus,
    CARD.seeds,
    CARD.car,
    CARD.field,
    CARD.swamp,
    CARD.hut,
    onCredit(CARD.flat, 10_000, 9),
  ]
  const shares = [held('GC', 10, 401), held('TO', 20, 200), held('CST', 2, 200)]
  const game = landedOn(CELL.payday, { ...broke, owns, shares, children: 1, married: true })
  expect(game.question().sum).toBe(8_330)
  game.when(timesOut()).expect({ eliminated: false, debt: 10_000, cash: 2_870 })
  expect(parted(game)).toEqual([
    'TO',
    'CST',
    'GC',
    CARD.hut,
    CARD.swamp,
    CARD.field,
    CARD.car,
    CARD.seeds,
    CARD.minibus,
  ])
})

it('RAT-R38 the automatic sale stops once the sum is covered', () => {
  expect(parted(drew(BILL, { ...broke, owns: [CARD.jeep, CARD.car, CARD.hut] }).when(timesOut()))).toEqual([
    CARD.car,
  ])
})

it('RAT-R38 ALL-21 nobody is asked what to sell if everything must go', () => {
  drew(BILL, { ...broke, owns: [CARD.car, CARD.hut] })
    .expect({ cash: 1_000, assets: [{ card: CARD.hut }] })
    .expectAsked(NEXT_TURN)
})

it('RAT-14 RAT-R39 C2 a Payday that cannot be met puts the player out before the sector or the lap', () => {
  const game = given({ ...broke, employed: false, position: 76, owns: [CARD.swamp] })
    .when(rolls(5))
    .expect({ eliminated: true, laps: 0 })
    .expectNoEvent({ type: 'cardTurnedUp' })
  expect(game.places).toEqual([2, 1])
})

it('RAT-62 RAT-R39 RAT-R40 a bill that cannot be met starts a new life, with another profession', () => {
  const life = { married: true, children: 2, fired: true, laps: 3, shares: [held('GC', 1, 40)] }
  const game = drew(BILL, { ...broke, ...life, cash: 5, owns: [CARD.seeds, onCredit(CARD.car, 165, 9)] })
    .expect({ profession: 'men.reporter', cash: 160, position: 0, laps: 3, eliminated: false, debt: 0 })
    .expect({ assets: [], shares: [], married: false, children: 0, fired: false })
    .expectAsked(NEXT_TURN)
  expect(game.state.discards).toMatchObject({
    men: ['men.loader'],
    small: [CARD.seeds],
    purchases: [CARD.car],
  })
})

it('RAT-R39 RAT-R40 so does a wedding, and the new life comes with a job', () => {
  landedOn(CELL.wedding, { ...broke, employed: false }).expect({
    position: 0,
    married: false,
    employed: true,
  })
})

it('RAT-R41 debt is repaid at will, is never taken from income and bars no purchase', () => {
  given({ debt: 500 })
    .expectRefused(does('repayDebt', { amount: 111 }), 'AMOUNT_OUT_OF_RANGE')
    .when(does('repayDebt', { amount: 7 }))
    .expect({ cash: 103, debt: 493 })
  given({ debt: 5 }).expectRefused(does('repayDebt', { amount: 6 }), 'AMOUNT_OUT_OF_RANGE')
  landedOn(CELL.payday, { debt: 500 }).expect({ cash: 220, debt: 500 })
  drew(CARD.seeds, { debt: 10_000 }).when(buys).expect({ cash: 10 })
  drew(BILL, { owns: [onCredit(CARD.flat, 1_000, 300)] }).expect({ debt: 1_890 })
})

it('RAT-R42 C8 a leaver’s cards are discarded, deputies returned and whims freed', () => {
  const rivals = [{ before: CELL.racehorse, cash: 1_000_000 }, {}]
  const game = given({
    owns: [CARD.water],
    deputies: [OK],
    whims: [CELL.racehorse],
    shares: [held('GC', 1, 40)],
    debt: 9,
    rivals,
  }).when(resigns(0))
  expect(game.state.discards).toMatchObject({ large: [CARD.water], men: ['men.loader'] })
  expect([game.state.decks.deputies.length, game.netWorth(0), game.netWorth(1)]).toEqual([75, 0, 1_000_000])
  game.when(rolls(1), buys).expect({ whims: [CELL.racehorse] }, 1)
})
