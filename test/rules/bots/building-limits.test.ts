import { describe, expect, it } from 'vitest'
import { answerByOrders, initialOrders } from '../../../src/rules/bots/orders.js'
import { business } from '../../../src/rules/titles/business/index.js'
import { businessman } from '../../../src/rules/titles/businessman/index.js'
import { cosmos } from '../../../src/rules/titles/cosmos/index.js'
import { empire } from '../../../src/rules/titles/empire/index.js'
import { manager } from '../../../src/rules/titles/manager/index.js'
import { given } from '../../support/scenario.js'
import * as setup from '../titles/business/setup.js'
import { observationOf, ordered, ROLL } from './observe.js'

/** Plays by the limits up to the roll. Returns the roll, or undefined if the player is asked. */
function playUpToRoll(game, limits) {
  for (;;) {
    const action = ordered(game, limits)
    if (!action || action.kind === 'roll') return action
    game.match.play(0, action)
  }
}

describe.each([manager, business, businessman, empire])('$id', (title) => {
  const sites = title.components(title.options.parse({})).cells.filter(({ buildingPrice }) => buildingPrice)
  const [first, second] = sites
    .filter(({ index, siblings }) => index === siblings[0])
    .map(({ group, buildingPrice, siblings }) => ({ group, price: buildingPrice, cells: siblings }))
  const CASH = 1_000_000
  const owning = (cells, more = {}) => given(title, { cash: CASH, owns: cells, ...more })
  const upTo = (level, ...groups) => groups.map(({ group }) => ({ group, level }))
  const built = (game, { cells }) => cells.reduce((sum, cell) => sum + game.state.deeds[cell].level, 0)

  it('builds up to the level, and then rolls without asking', () => {
    const game = owning(first.cells)
    expect(playUpToRoll(game, { buildUpTo: upTo(1, first) })).toEqual(ROLL)
    expect(setup.levels(game, first.cells)).toEqual(first.cells.map(() => 1))
  })

  it('C50 builds only with the cash above the reserve, on the earlier group first', () => {
    const game = owning([...first.cells, ...second.cells])
    playUpToRoll(game, { buildUpTo: upTo(2, second, first), reserve: CASH - second.price })
    expect([built(game, first), built(game, second)]).toEqual([0, 1])
  })

  it('asks about a group that is not named, unless told not to stop', () => {
    const game = owning([...first.cells, ...second.cells])
    expect(playUpToRoll(game, { buildUpTo: upTo(1, first) })).toBeUndefined()
    expect(playUpToRoll(game, { stopForBuilding: false })).toEqual(ROLL)
    expect([built(game, first), built(game, second)]).toEqual([first.cells.length, 0])
  })

  it('redeems what holds a named group back, even when another group makes it ask', () => {
    const game = owning([...first.cells, ...second.cells], { mortgaged: [first.cells[0]] })
    expect(playUpToRoll(game, { buildUpTo: upTo(1, first) })).toBeUndefined()
    expect(built(game, first)).toBe(first.cells.length)
  })

  it('follows limits that were stored without the building ones', () => {
    const orders = initialOrders(title.orders, 'LIMITS')
    const limits = { ...orders.limits }
    delete limits.buildUpTo
    delete limits.stopForBuilding
    const answer = (game) => answerByOrders(title.orders, { ...orders, limits }, observationOf(game))
    expect(answer(owning(first.cells))).toBeUndefined()
    expect(answer(owning([], { mortgaged: [first.cells[0]] })).kind).toBe('redeem')
  })

  it('refuses a level that the board does not have', () => {
    const top = title === businessman ? 2 : 4
    const objection = (buildUpTo) =>
      title.orders.objection(title.orders.limits.parse({ buildUpTo }), title.options.parse({}))
    expect(objection(upTo(top, first))).toBeNull()
    expect(objection(upTo(top + 1, first))).toMatchObject({
      reason: 'BUILDING_LEVEL_TOO_HIGH',
      params: { max: top },
    })
    expect(objection(upTo(1, { group: 'Z' })).reason).toBe('NO_SUCH_GROUP')
  })
})

it('Business builds evenly although it need not, and buys an enterprise only at level 4', () => {
  const game = setup.game({ owns: [1, 2, 4], dollars: 10_000 })
  const buildUpTo = (level) => [{ group: 'A', level }]
  for (let built = 0; built < 3; built++) game.match.play(0, ordered(game, { buildUpTo: buildUpTo(3) }))
  expect(setup.levels(game, [1, 2, 4])).toEqual([1, 1, 1])
  playUpToRoll(game, { buildUpTo: buildUpTo(3) })
  expect(setup.levels(game, [1, 2, 4])).toEqual([3, 3, 3])
  playUpToRoll(game, { buildUpTo: buildUpTo(4) })
  expect(setup.levels(game, [1, 2, 4])).toEqual([4, 4, 4])
})

it('a group that takes no buildings cannot be named, and Cosmos has no building limits', () => {
  const limits = empire.orders.limits.parse({ buildUpTo: [{ group: 'bases', level: 1 }] })
  expect(empire.orders.objection(limits, empire.options.parse({})).reason).toBe('GROUP_NOT_BUILDABLE')
  expect(cosmos.orders.limits.safeParse({ stopForBuilding: false }).success).toBe(false)
})
