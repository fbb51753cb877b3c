import { expect, it } from 'vitest'
import { IllegalAction } from '../../../src/rules/engine/action.js'
import { narratorFor } from '../../../src/rules/engine/narrator.js'
import { defineObjection, restoreObjection } from '../../../src/rules/engine/objection.js'
import { manager } from '../../../src/rules/titles/manager/index.js'
import { does, given, objectionTo, offers } from '../../support/scenario.js'

const traders = () => given(manager, { owns: [1], rivals: [{ owns: [6] }] })
const narrator = (language) => narratorFor(manager, manager.options.parse({}), ['Anna', 'Boris'], language)
const objectionOf = (move) => objectionTo(() => move(traders()))

it('names players, cells and sums in both languages', () => {
  const [en, ru] = [narrator('en'), narrator('ru')]
  const notOwned = objectionOf(offers(1, [1], [22])).text
  expect(en.tell(notOwned)).toBe(`Boris cannot trade ${en.cell(22)} now.`)
  expect(ru.tell(notOwned)).toBe(`Boris не может отдать ${ru.cell(22)} в этой сделке.`)
  const tooDear = objectionOf(offers(1, [{ cash: 900_000 }], [6])).text
  expect(en.tell(tooDear)).toBe(`Anna does not have ${en.money(900_000)} in cash.`)
})

it.each(['cell-999', 'cell--1', 'cell-', 'cell-01', 'cell-1.5', 'cell-NaN', 'yacht-1', 'constructor'])(
  'says that the game has no item %s',
  (item) => {
    const { text } = objectionOf(offers(1, [item], [6]))
    expect(narrator('en').tell(text)).toBe(`This game has no item “${item}”.`)
  },
)

it('words an offer to a seat that does not exist, and limits for a cell that does not', () => {
  traders().expectRefused(offers(99, [1], [6]), 'NOT_AN_OPPONENT')
  const limits = manager.orders.limits.parse({ askAbout: [999] })
  const { text } = manager.orders.objection(limits, manager.options.parse({}))
  expect(narrator('ru').tell(text)).toContain('клетка 999')
})

it('refuses an amount or an offer that the action does not take, and a missing offer', () => {
  const offer = { to: 1, give: { items: ['cell-1'], cash: 0 }, take: { items: [], cash: 1 } }
  traders()
    .expectRefused(does('roll', { amount: 1 }), 'AMOUNT_NOT_EXPECTED')
    .expectRefused(does('roll', { offer }), 'OFFER_NOT_EXPECTED')
    .expectRefused(does('offer'), 'OFFER_MISSING')
})

it('reads the same after it has been stored as JSON', () => {
  const objection = objectionOf(offers(1, [1], [22]))
  const restored = restoreObjection(JSON.parse(JSON.stringify(objection)))
  expect(narrator('ru').tell(restored.text)).toBe(narrator('ru').tell(objection.text))
  expect(restoreObjection({ reason: 'FROM_A_LATER_VERSION', params: {} })).toBeUndefined()
})

it('gives the error a message that needs no game', () => {
  expect(new IllegalAction(objectionOf(does('buy'))).message).toBe(
    'That action is not legal now. Choose one of the listed actions (kind: buy; legal: roll,mortgage:cell-1,offer).',
  )
})

it('cannot declare a reason twice', () => {
  expect(() => defineObjection('GAME_OVER', () => ({ en: '', ru: '' }))).toThrow('declared twice')
})

it('`given` rejects a key that is neither a setting nor a field of a player', () => {
  expect(() => given(manager, { csah: 1 })).toThrow('no field csah')
  expect(() => given(manager, { rivals: [{ own: [1] }] })).toThrow('no field own')
})
