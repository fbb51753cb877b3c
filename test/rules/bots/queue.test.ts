import { describe, expect, it } from 'vitest'
import { lapseText, warningText } from '../../../src/features/games/views/lapses.js'
import { initialOrders } from '../../../src/rules/bots/orders.js'
import { forecastQueue } from '../../../src/rules/bots/queue-forecast.js'
import { narratorFor } from '../../../src/rules/engine/narrator.js'
import { manager } from '../../../src/rules/titles/manager/index.js'
import { does, given, NAMES, offers } from '../../support/scenario.js'
import * as business from '../titles/business/setup.js'
import * as ratRace from '../titles/rat-race/given.js'

const [build, mortgage, redeem] = ['build', 'mortgage', 'redeem'].map((kind) => (cell) => ({ kind, cell }))
const bundle = (cell, cash) => ({ items: cell ? [`cell-${cell}`] : [], cash })
const buying = (cell, cash) => ({
  kind: 'offer',
  offer: { to: 1, give: bundle(null, cash), take: bundle(cell, 0) },
})
const selling = (cell, cash) => ({
  kind: 'offer',
  offer: { to: 1, give: bundle(cell, 0), take: bundle(null, cash) },
})

const GROUP = [1, 2, 4]
const { buildingPrice: BRANCH, group } = manager.components(manager.options.parse({})).cells[1]
const game = (setting) => given(manager, { cash: 100_000, ...setting })

/** The cause of each errand's lapse, or null. It also checks the wordings, and that the game is left as it was. */
function causes({ match }, queue, { preset = 'ASSIST', seat = 0, ...limits } = {}) {
  const { title, state } = match
  const before = structuredClone(match.position)
  const orders = { ...initialOrders(title.orders, preset), limits: title.orders.limits.parse(limits), queue }
  const lapses = forecastQueue(match, seat, orders)
  expect(match.position).toEqual(before)
  for (const phrase of lapses.filter(Boolean).flatMap((lapse) => [lapseText(lapse), warningText(lapse)])) {
    const [en, ru] = ['en', 'ru'].map((language) =>
      narratorFor(title, state.options, NAMES, language).tell(phrase),
    )
    expect(en).not.toMatch(/[а-я]|undefined|NaN|\.\./)
    expect(ru).toMatch(/^[А-Я][^.]+\. /)
    expect(ru).not.toMatch(/undefined|NaN|\.\./)
  }
  return lapses.map((lapse) => lapse && `${lapse.reason} ${lapse.objection?.reason ?? ''}`.trim())
}

describe('the forecast of a queue', () => {
  it.each([
    [{}, build(1), 'cannotBuild CELL_NOT_OWNED'],
    [{ owns: [1, 2] }, build(1), 'cannotBuild GROUP_INCOMPLETE'],
    [{ owns: GROUP, mortgaged: [4] }, build(1), 'cannotBuild GROUP_MORTGAGED'],
    [{ owns: GROUP, built: { 1: 1 } }, build(1), 'cannotBuild BUILDING_UNEVEN'],
    [{ built: { 1: 4, 2: 4, 4: 4 } }, build(1), 'cannotBuild CELL_FULLY_BUILT'],
    [{ owns: GROUP, cash: BRANCH - 1 }, build(1), 'cannotBuild CASH_LACKING'],
    [{}, mortgage(1), 'cannotMortgage CELL_NOT_OWNED'],
    [{ mortgaged: [1] }, mortgage(1), 'cannotMortgage CELL_ALREADY_MORTGAGED'],
    [{ owns: GROUP, built: { 1: 1 } }, mortgage(1), 'cannotMortgage BUILDINGS_IN_THE_WAY'],
    [{ owns: [1] }, redeem(1), 'cannotRedeem CELL_NOT_MORTGAGED'],
    [{ mortgaged: [1], cash: 0 }, redeem(1), 'cannotRedeem CASH_LACKING'],
  ])('given %j, foresees that %j lapses: %s', (setting, errand, cause) => {
    expect(causes(game(setting), [errand])).toEqual([cause])
  })

  it("knows Business's own building rules", () => {
    const banned = business.game({ owns: GROUP, measures: ['buildingBan'] })
    expect(causes(banned, [build(1)])).toEqual(['cannotBuild BUILDING_BANNED'])
    const queue = Array(4).fill(build(1))
    expect(causes(business.game({ owns: GROUP }), queue)).toEqual([
      null,
      null,
      null,
      'cannotBuild DOLLARS_LACKING',
    ])
  })

  it('counts on the cash and the deeds that earlier errands leave', () => {
    const poor = game({ owns: [...GROUP, 39], mortgaged: [4], cash: 0 })
    expect(causes(poor, [redeem(4), mortgage(39), build(1), redeem(4), build(1), mortgage(39)])).toEqual([
      'cannotRedeem CASH_LACKING',
      null,
      'cannotBuild GROUP_MORTGAGED',
      null,
      null,
      'cannotMortgage CELL_ALREADY_MORTGAGED',
    ])
  })

  it('warns after an offer only of what fails whether it is accepted or refused', () => {
    const nearly = game({ owns: [1, 2, 39], rivals: [{ owns: [4] }] })
    expect(causes(nearly, [buying(4, 100), build(1), build(6)])).toEqual([
      null,
      null,
      'cannotBuild CELL_NOT_OWNED',
    ])
    expect(causes(nearly, [selling(39, 100), mortgage(39)])).toEqual([null, null])
    expect(
      causes(
        game({ owns: [...GROUP, 39] }),
        [...GROUP, 39].map((cell) => selling(cell, 1)),
      ),
    ).toEqual([null, null, null, 'cannotOffer'])
  })

  it('keeps the limits of the turn that is being played, and starts afresh for a later one', () => {
    const turn = game({ owns: GROUP, position: 7 }).when(...GROUP.map((cell) => does('build', { cell })))
    expect(causes(turn, [build(1)])).toEqual(['cannotBuild NO_BUILDING_AVAILABLE'])
    expect(causes(turn.when(does('roll', { dice: [1, 2] })).expectAsked([1, 'turn']), [build(1)])).toEqual([
      null,
    ])
  })

  it("looks past an offer that is open, the player's own or a rival's", () => {
    const open = game({ owns: [39], rivals: [{ owns: [1] }] }).when(offers(1, [39], [{ cash: 1 }]))
    expect(causes(open, [selling(39, 2)])).toEqual([null])
    expect(causes(open, [mortgage(1)], { seat: 1 })).toEqual([null])
  })

  it('warns of an offer in Rat Race', () => {
    expect(causes(ratRace.given({}), [selling(1, 1)])).toEqual(['cannotOffer'])
  })
})

describe('C50 the queue crosses no limit', () => {
  const owner = () => game({ owns: [...GROUP, 31], mortgaged: [39], rivals: [{ owns: [6] }] })
  const OVER_RESERVE = 'overLimit OVER_RESERVE'

  it.each(['MANUAL', 'ASSIST', 'LIMITS', 'AUTOPILOT'])('keeps a reserve that is set, under %s', (preset) => {
    const queue = [build(1), build(2), redeem(39), buying(6, 1), mortgage(31), buying(6, 1)]
    expect(causes(owner(), queue, { preset, reserve: 100_000 - BRANCH })).toEqual([
      null,
      ...Array(3).fill(OVER_RESERVE),
      null,
      null,
    ])
  })

  it('raises cash although it is below the reserve', () => {
    expect(causes(owner(), [mortgage(1), selling(31, 1)], { reserve: 900_000 })).toEqual([null, null])
  })

  it('keeps the usual reserve under LIMITS alone', () => {
    const poor = game({ owns: GROUP, cash: BRANCH })
    expect(causes(poor, [build(1)], { preset: 'LIMITS' })).toEqual([OVER_RESERVE])
    expect(causes(poor, [build(1)], { preset: 'ASSIST' })).toEqual([null])
  })

  it('offers no more than the ceiling of a cell, and builds no higher than the level of a group', () => {
    const limits = { cells: [{ cell: 6, ceiling: 9_000 }], buildUpTo: [{ group, level: 0 }] }
    expect(causes(owner(), [buying(6, 9_001), buying(6, 9_000), build(1)], limits)).toEqual([
      'overLimit OVER_CEILING',
      null,
      'overLimit OVER_LEVEL',
    ])
  })
})
