import { expect, it } from 'vitest'
import { CARD, CELL, drew, given, landedOn, NEXT_TURN, sheetOf } from './given.js'

it('RAT-11 an Expenses card is paid without a question', () => {
  drew('expenses.anyone-40').expect({ cash: 70 }).expectAsked(NEXT_TURN)
})

const woman = { sex: 'woman' }

it.each([
  ['housekeeper-30', [woman, { married: true }], [{}, { ...woman, married: true }]],
  ['man-50', [{}, { married: true }], [woman]],
  ['husband-400', [{ married: true }], [{}, { ...woman, married: true }]],
  ['parent-20', [{ children: 3 }], [{ married: true }]],
  ['carOwner-50', [{ owns: [CARD.car, CARD.jeep] }], [{ owns: [CARD.flat] }]],
  ['flatOwner-150', [{ owns: [CARD.flat] }], [{ owns: [CARD.cottage] }]],
  ['homeOwner-150', [{ owns: [CARD.flat] }, { owns: [CARD.cottage] }], [{ owns: [CARD.hut] }]],
])('RAT-R15 %s is paid only by a drawer whom it describes', (name, payers, others) => {
  const card = `expenses.${name}`
  for (const payer of payers)
    drew(card, { cash: 1_000, ...payer }).expect({ cash: 1_000 - name.split('-')[1] })
  for (const other of others) {
    const game = drew(card, { ...other, rivals: [payers[0]] }).expectNoEvent({ type: 'paid' })
    expect(game.state.discards.expenses).toEqual([card])
  }
})

it('RAT-R10 the single marry, and only a man pays', () => {
  landedOn(CELL.wedding, { cash: 6_000 }).expect({ married: true, cash: 1_000 })
  landedOn(CELL.wedding, { ...woman, cash: 6_000 }).expect({ married: true, cash: 6_000 })
  landedOn(CELL.wedding, { married: true, cash: 6_000 }).expect({ married: true, cash: 6_000 })
})

it('RAT-R11 a child comes to any woman and to a married man', () => {
  landedOn(CELL.child, woman).expect({ children: 1, cash: 1_070 })
  landedOn(CELL.child, { married: true, children: 7 }).expect({ children: 8, cash: 1_110 })
  landedOn(CELL.child).expect({ children: 0, cash: 110 })
})

it('RAT-R11 each child costs 300 a month, except to a married woman', () => {
  const upkeep = (fields) => sheetOf(given({ children: 2, ...fields })).expenses.children
  expect([woman, { married: true }, { ...woman, married: true }].map(upkeep)).toEqual([600, 600, 0])
})

it('RAT-R12 divorce costs a man half his cash and his children, and a woman neither', () => {
  const family = { married: true, children: 2, cash: 1_001 }
  landedOn(CELL.divorce, family).expect({ married: false, children: 0, cash: 500 })
  landedOn(CELL.divorce, { ...family, ...woman }).expect({ married: false, children: 2, cash: 1_001 })
  landedOn(CELL.divorce).expect({ cash: 110 })
})
