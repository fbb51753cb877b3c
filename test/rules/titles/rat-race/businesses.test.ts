import { expect, it } from 'vitest'
import { does, rolls, timesOut } from '../../../support/scenario.js'
import {
  buys,
  CARD,
  cardsOf,
  CELL,
  declines,
  drew,
  given,
  landedOn,
  NEXT_TURN,
  OK,
  onCredit,
  quits,
  sheetOf,
} from './given.js'

const free = { employed: false }

it('RAT-12 RAT-R18 the poor choose Small or Medium before drawing, and the rich draw Large', () => {
  landedOn(CELL.business)
    .expectTargets('draw', ['small', 'medium'])
    .expectNoEvent({ type: 'cardTurnedUp' })
    .when(timesOut())
    .expectEvents({ type: 'cardTurnedUp', deck: 'small' })
  landedOn(CELL.richBusiness).expectEvents({ type: 'cardTurnedUp', deck: 'large' })
})

it('RAT-R18 with a medium business, or no small cards left, Medium is drawn unasked', () => {
  landedOn(CELL.business, { owns: [CARD.cafe] }).expectEvents({ type: 'cardTurnedUp', deck: 'medium' })
  given()
    .with((state) => state.decks.small.splice(0))
    .when(rolls(1))
    .expectEvents({ type: 'cardTurnedUp', deck: 'medium' })
})

it('RAT-21 a business is paid in full, kept, and adds its income', () => {
  const game = drew(CARD.kvass, { cash: 750 })
  expect(game.question()).toMatchObject({ kind: 'business', card: CARD.kvass, sum: 750 })
  expect(game.kinds()).toEqual(['buy', 'decline', 'quit'])
  expect(game.legal('buy')).toMatchObject({ cashDelta: -750, cashflowDelta: 550 })
  expect(sheetOf(game.when(buys).expect({ cash: 0 })).cashflow).toBe(660)
  expect(game.state.discards.small).toEqual([])
})

it('RAT-22 RAT-R5 a business is discarded if declined, and unasked if out of reach', () => {
  expect(drew(CARD.seeds).when(timesOut()).state.discards.small).toEqual([CARD.seeds])
  expect(drew(CARD.kvass, { cash: 749 }).expectAsked(NEXT_TURN).state.discards.small).toEqual([CARD.kvass])
})

it('RAT-R5 a player is asked if selling a luxury free of credit would pay for it', () => {
  drew(CARD.kvass, { owns: [CARD.car] })
    .expectRefused(buys, 'ACTION_NOT_LEGAL')
    .when(does('sellLuxury', { target: 'car-1' }), buys)
    .expect({ cash: 2_360 })
  drew(CARD.kvass, { owns: [onCredit(CARD.car, 165, 72)] }).expectAsked(NEXT_TURN)
})

it('RAT-24 a player with no job may own any number of businesses', () => {
  expect(
    cardsOf(drew(CARD.seeds, { ...free, owns: [CARD.kvass, CARD.kvass, CARD.minibus] }).when(buys)),
  ).toHaveLength(4)
  expect(cardsOf(drew(CARD.toilet, { ...free, cash: 50_000, owns: [CARD.cafe] }).when(buys))).toHaveLength(2)
})

it('RAT-25 RAT-27 RAT-R20 a medium business sells the small ones at cost, which helps to pay for it', () => {
  const owns = [{ card: CARD.minibus, income: 5_000 }, CARD.kvass]
  const game = drew(CARD.toilet, { ...free, owns, cash: 43_250 })
  expect(game.legal('buy')).toMatchObject({ cashDelta: -43_250, cashflowDelta: 19_450 })
  expect(cardsOf(game.when(buys).expect({ cash: 0 }))).toEqual([CARD.toilet])
  drew(CARD.toilet, { ...free, owns, cash: 43_249 }).expectAsked(NEXT_TURN)
})

it('RAT-26 a large business sells the medium ones, and runs beside a corrupt one', () => {
  expect(cardsOf(drew(CARD.water, { ...free, owns: [CARD.cafe], cash: 550_000 }).when(buys))).toEqual([
    CARD.water,
  ])
  const owns = [CARD.carPark, CARD.radio]
  expect(cardsOf(drew(CARD.water, { ...free, owns, cash: 700_000 }).when(buys))).toEqual([
    ...owns,
    CARD.water,
  ])
})

it('RAT-R21 lesser businesses last on the outer ring until a large or corrupt one is opened', () => {
  const rich = { ...free, before: CELL.richChance, cash: 1_000_000, deputies: [OK, OK], owns: [CARD.kvass] }
  expect(cardsOf(drew(CARD.park, rich).when(buys))).toEqual([CARD.kvass, CARD.park])
  expect(cardsOf(drew(CARD.carPark, rich).when(buys))).toEqual([CARD.carPark])
  expect(cardsOf(drew(CARD.water, { ...rich, before: CELL.richBusiness }).when(buys))).toEqual([CARD.water])
  drew('market.expansion-250', { ...rich, before: CELL.richMarket }).expect({ assets: [{ income: 800 }] })
})

it('RAT-28 RAT-R19 a second business needs quitting first, even if it replaces the first', () => {
  drew(CARD.seeds, { owns: [CARD.kvass] })
    .expectRefused(buys, 'ACTION_NOT_LEGAL')
    .when(quits, buys)
    .expect({ cash: 10 })
  drew(CARD.toilet, { owns: [CARD.kvass], cash: 50_000 }).expectRefused(buys, 'ACTION_NOT_LEGAL')
  drew(CARD.toilet, { cash: 50_000 }).when(buys).expect({ employed: true })
})

it('RAT-29 quitting removes the salary', () => {
  const game = given()
  expect(game.legal('quit').cashflowDelta).toBe(-400)
  expect(sheetOf(game.when(quits).expectRefused(quits, 'ACTION_NOT_LEGAL')).cashflow).toBe(-290)
})

it('RAT-R22 a business cannot be sold by choice', () => {
  expect(given({ ...free, owns: [CARD.cafe] }).kinds()).toEqual(['roll'])
})

it('RAT-R13 Bankruptcy takes the newest business of any kind, unpaid', () => {
  const game = landedOn(CELL.richBankruptcy, { ...free, owns: [CARD.water, CARD.carPark, CARD.car] })
  expect(cardsOf(game.expect({ cash: 110, employed: false }))).toEqual([CARD.water, CARD.car])
})

it('RAT-R13 losing the only business brings the job back; having none changes nothing', () => {
  landedOn(CELL.bankruptcy, { ...free, owns: [CARD.kvass] }).expect({ assets: [], employed: true })
  landedOn(CELL.bankruptcy, free).expect({ employed: false, eliminated: false })
})

it('RAT-47 RAT-R30 the drawer picks a small business to expand, by default the oldest', () => {
  const fields = {
    ...free,
    owns: [{ card: CARD.kvass, income: 800 }, CARD.seeds],
    rivals: [{ ...free, owns: [CARD.seeds] }],
  }
  drew('market.expansion-250', fields)
    .expectRefused(declines, 'ACTION_NOT_LEGAL')
    .when(timesOut())
    .expect({ assets: [{ income: 1_050 }, { income: 150 }] })
    .expect({ assets: [{ income: 150 }] }, 1)
  drew('market.expansion-250', fields)
    .when(does('expand', { target: 'smallBusiness-2' }))
    .expect({ assets: [{ income: 800 }, { income: 400 }] })
})

it('RAT-R30 a sole small business expands unasked', () => {
  drew('market.expansion-500', { ...free, owns: [CARD.seeds] })
    .expect({ assets: [{ income: 650 }] })
    .expectAsked(NEXT_TURN)
})

it('RAT-48 nothing expands for a player with a job, or with a medium business', () => {
  drew('market.expansion-500', { owns: [CARD.seeds] }).expect({ assets: [{ income: 150 }] })
  drew('market.expansion-500', { ...free, owns: [CARD.cafe] }).expect({ assets: [{ income: 10_000 }] })
})
