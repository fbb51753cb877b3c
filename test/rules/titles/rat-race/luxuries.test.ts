import { expect, it } from 'vitest'
import { does, timesOut } from '../../../support/scenario.js'
import { buys, CARD, CELL, drew, given, landedOn, NEXT_TURN, onCredit, sheetOf } from './given.js'

const borrows = does('buyOnCredit')
const expensesWith = (...owns) => sheetOf(given({ owns })).expenses

it('RAT-53 RAT-R33 one luxury is offered, to take or leave, on either ring and whatever is owned', () => {
  drew(CARD.plane, { cash: 1_000_000 }).when(timesOut()).expect({ assets: [] }).expectAsked(NEXT_TURN)
  drew(CARD.plane, { cash: 1_000_000 })
    .when(buys)
    .expect({ cash: 0, assets: [{ kind: 'plane' }] })
  drew(CARD.car, { before: CELL.richPurchases, cash: 6_000, owns: [CARD.jeep] })
    .when(buys)
    .expect({ assets: [{}, {}] })
})

it('RAT-54 RAT-R34 a luxury sells for half, and the last car or flat brings back fares or rent', () => {
  const game = given({ owns: [CARD.car, CARD.flat] })
  expect(game.legal('sellLuxury')).toMatchObject({ cashDelta: 3_000, cashflowDelta: 590 })
  game
    .when(does('sellLuxury', { target: 'car-1' }), does('sellLuxury', { target: 'flat-2' }))
    .expect({ cash: 53_110 })
  expect(sheetOf(game).expenses).toMatchObject({ fares: 10, rent: 100, car: 0, flat: 0 })
  expect(game.state.discards.purchases).toEqual([CARD.car, CARD.flat])
})

it('RAT-55 nothing on credit can be sold', () => {
  given({ owns: [onCredit(CARD.car, 165, 1), CARD.flat] }).expectTargets('sellLuxury', ['flat-2'])
})

it('RAT-56 cars replace fares, and each has its upkeep', () => {
  expect(expensesWith(CARD.car, CARD.jeep, CARD.jeep)).toMatchObject({ fares: 0, car: 1_800, rent: 100 })
})

it('RAT-57 a flat replaces rent', () => {
  expect(expensesWith(CARD.flat)).toMatchObject({ rent: 0, flat: 200, fares: 10 })
})

it('RAT-58 a cottage, a yacht and a plane only add upkeep', () => {
  expect(expensesWith(CARD.cottage, CARD.yacht, CARD.plane)).toMatchObject({
    cottage: 1_000,
    yacht: 1_500,
    plane: 5_000,
    total: 7_790,
  })
})

it('RAT-59 RAT-R35 a car is 72 payments and a flat 300, with nothing down', () => {
  const game = drew(CARD.car, { owns: [CARD.cafe] })
  expect(game.legal('buyOnCredit')).toMatchObject({ cashDelta: 0, cashflowDelta: -755 })
  expect(sheetOf(game.when(borrows).expect({ cash: 110 })).credits).toMatchObject([
    { payment: 165, paymentsLeft: 72 },
  ])
  const second = drew(CARD.flat, {
    before: CELL.richPurchases,
    owns: [CARD.cafe, onCredit(CARD.car, 165, 9)],
  }).when(borrows)
  expect(sheetOf(second)).toMatchObject({
    expenses: { credits: 1_165 },
    credits: [{}, { paymentsLeft: 300 }],
  })
  drew(CARD.cottage, { owns: [CARD.clinic] }).expectAsked(NEXT_TURN)
})

it('RAT-R35 credit is given whatever the cashflow, with a warning if that turns negative', () => {
  const game = drew(CARD.flat, { cash: 0, employed: false })
  expect(game.warning('buyOnCredit')).toMatch(/cashflow will be negative/)
  expect(sheetOf(game.when(borrows))).toMatchObject({ cashflow: -1_390, credits: [{ payment: 1_000 }] })
})

it('RAT-R35 under rules version 1, credit needs a cashflow of its payment before the purchase', () => {
  drew(CARD.car, { version: 1, owns: [{ card: CARD.seeds, income: 55 }] }).when(borrows)
  drew(CARD.car, { version: 1, owns: [{ card: CARD.seeds, income: 54 }] }).expectAsked(NEXT_TURN)
})

it('RAT-R5 RAT-R35 under rules version 1, a player is asked if selling a luxury would free the cashflow for a credit', () => {
  drew(CARD.flat, { version: 1, owns: [{ card: CARD.seeds, income: 890 }, CARD.car] })
    .expectRefused(borrows, 'ACTION_NOT_LEGAL')
    .when(does('sellLuxury', { target: 'car-2' }), borrows)
  drew(CARD.flat, { version: 1, owns: [{ card: CARD.seeds, income: 889 }, CARD.car] }).expectAsked(NEXT_TURN)
})

it('RAT-60 each Payday makes one payment, and the last ends the credit', () => {
  landedOn(CELL.payday, {
    cash: 2_000,
    owns: [onCredit(CARD.car, 165, 1), onCredit(CARD.flat, 1_000, 5)],
  }).expect({ cash: 255, assets: [{ credit: null }, { credit: { paymentsLeft: 4 } }] })
})

it('RAT-60 RAT-R36 paying off costs all the payments left, and frees the luxury for sale', () => {
  const owns = [onCredit(CARD.car, 165, 10)]
  const repays = does('repayCredit', { target: 'car-1' })
  given({ owns, cash: 1_649 }).expectRefused(repays, 'ACTION_NOT_LEGAL')
  given({ owns, cash: 1_650 })
    .when(repays)
    .expect({ cash: 0 })
    .when(does('sellLuxury', { target: 'car-1' }))
    .expect({ cash: 3_000 })
})
