import { expect, it } from 'vitest'
import { rolls } from '../../../support/scenario.js'
import {
  buys,
  CARD,
  CELL,
  drew,
  given,
  held,
  landedOn,
  NEXT_TURN,
  OK,
  onCredit,
  quits,
  sheetOf,
} from './given.js'

/** Upkeep and living come to 980, which leaves a cashflow of 50,001. */
const business = { card: CARD.clinic, income: 50_981 }
const ready = { employed: false, cash: 3_000_000, owns: [business, CARD.car, CARD.flat] }
const toys = [CARD.cottage, CARD.yacht, CARD.plane]
/** Seat 0 becomes ready while it is seat 1's turn, so its roll falls due after that. */
const whenRollIsDue = (fields) =>
  landedOn(CELL.child, { rivals: [{ before: CELL.child }], ...fields, cash: 0 })
    .with(({ players }) => Object.assign(players[0], { cash: fields.cash }))
    .when(rolls(1))

it('RAT-63 RAT-64 RAT-R3 RAT-R43 a player moves up alone and free of charge when their roll is due', () => {
  whenRollIsDue(ready)
    .expect({ position: 78, cash: 3_000_000, laps: 0, assets: [{}, {}, {}] })
    .expect({ position: 50 }, 1)
    .expectAsked([0, 'turn'])
})

it.each([
  ['car', null, { owns: [business, CARD.flat] }],
  ['flat', null, { owns: [business, CARD.car] }],
  ['noCredit', 20, { owns: [{ ...business, income: 60_000 }, onCredit(CARD.car, 10, 2), CARD.flat] }],
  ['noDebt', 1, { debt: 1 }],
  ['noJob', null, { employed: true }],
  ['cashflow', 1, { owns: [{ ...business, income: 50_980 }, CARD.car, CARD.flat] }],
  ['cash', 1, { cash: 2_999_999 }],
])('RAT-63 RAT-R43 nobody moves up without "%s", and the sheet says so', (need, sum, change) => {
  expect(sheetOf(whenRollIsDue({ ...ready, ...change }).expect({ position: 50 })).lacksToMoveUp).toEqual([
    { need, sum },
  ])
})

it('RAT-R43 meeting the last condition before the roll moves a player up, and the roll is still theirs', () => {
  given({ ...ready, employed: true })
    .when(quits)
    .expect({ position: 78 })
    .expectAsked([0, 'turn'])
})

it('RAT-R3 RAT-R43 a player moves up at the end of a turn, with any rest still to take', () => {
  given({ ...ready, cash: 2_999_999, position: 22 })
    .when(rolls(1))
    .expect({ position: 78 })
    .expectAsked(NEXT_TURN)
  drew(CARD.car, { ...ready, cash: 3_006_000, owns: [business, CARD.flat], turnsToMiss: 2 })
    .when(buys)
    .expect({ position: 78, turnsToMiss: 2 })
})

it('RAT-19 RAT-R17 a whim is bought at its price, has no upkeep, cannot be sold and is closed to rivals', () => {
  const buyer = { before: CELL.racehorse, cash: 1_000_000 }
  const game = landedOn(CELL.racehorse, { ...buyer, rivals: [buyer] })
    .when(buys)
    .expect({ cash: 0, whims: [79] })
    .when(rolls(1))
    .expectAsked([0, 'turn'])
  expect([sheetOf(game).cashflow, game.kinds()]).toEqual([110, ['roll', 'quit']])
  landedOn(CELL.racehorse, { cash: 999_999 }).expectAsked(NEXT_TURN)
})

it('RAT-20 a player may have any number of whims', () => {
  landedOn(CELL.racehorse, { cash: 1_000_000, whims: [82, 85] })
    .when(buys)
    .expect({ whims: [82, 85, 79] })
})

it('RAT-65 RAT-R44 RAT-R45 the last of cottage, yacht, plane and whim wins at once, even a timed game', () => {
  const rivals = [{ cash: 50_000_000 }, { cash: 90_000_000 }]
  const game = landedOn(CELL.racehorse, {
    cash: 1_000_000,
    debt: 5,
    owns: toys,
    rivals,
    options: { circles: 9 },
  })
    .when(buys)
    .expectAsked()
  expect([game.state.result.reason, game.places]).toEqual(['victory', [1, 3, 2]])
  drew(CARD.plane, { before: CELL.richPurchases, cash: 1_000_000, whims: [79], owns: toys.slice(0, 2) })
    .when(buys)
    .expectAsked()
})

it.each(['cottage', 'yacht', 'plane'])('RAT-65 nobody wins without a %s', (need) => {
  const game = landedOn(CELL.racehorse, { cash: 1_000_000, owns: toys.filter((toy) => toy !== CARD[need]) })
    .when(buys)
    .expectAsked(NEXT_TURN)
  expect(sheetOf(game).lacksToWin).toEqual([{ need, sum: null }])
})

it('RAT-65 nobody wins without a whim', () => {
  drew(CARD.plane, { before: CELL.richPurchases, cash: 1_000_000, owns: toys.slice(0, 2) })
    .when(buys)
    .expectAsked(NEXT_TURN)
})

it('RAT-R44 the short game is won by moving up', () => {
  expect(whenRollIsDue({ ...ready, options: { victory: 'outerRing' } }).expectAsked().places).toEqual([1, 2])
})

it('RAT-R46 a circle is a lap of either ring, and the game ends with that round', () => {
  const game = given({ options: { circles: 2 }, position: 151, laps: 1, rivals: [{ before: CELL.child }] })
    .when(rolls(1))
    .expect({ laps: 2 })
    .expectAsked(NEXT_TURN)
    .when(rolls(1))
  expect(game.state.result.reason).toBe('timeUp')
  given({ position: 77 }).when(rolls(2)).expect({ laps: 1 })
})

it('RAT-R47 net worth is cash and costs, less debt and credit', () => {
  const owns = [{ card: CARD.kvass, income: 9_000 }, CARD.field, CARD.hut, onCredit(CARD.car, 165, 10)]
  const game = given({ owns, shares: [held('GC', 10, 400)], whims: [79], deputies: [OK], debt: 60 })
  expect(game.netWorth()).toBe(110 + 750 + 3_000 + 6_000 + 6_000 - 1_650 + 400 + 1_000_000 - 60)
})

it('RAT-R48 the game is scored after round 700', () => {
  const after = (round) =>
    given({ before: CELL.child, rivals: [{ before: CELL.child }] })
      .with((state) => Object.assign(state, { round }))
      .when(rolls(1), rolls(1)).state.result
  expect([after(699), after(700).reason]).toEqual([null, 'roundCap'])
})

it('RAT-R43 nobody moves up in a skipped turn', () => {
  whenRollIsDue({ ...ready, turnsToMiss: 1 })
    .expectEvents({ type: 'turnMissed', seat: 0 })
    .expect({ position: 50 })
})
