import { describe, expect, it, vi } from 'vitest'
import { BotFault, botSeat } from '../../../src/rules/bots/bot-seat.js'
import { winInterval } from '../../../src/rules/bots/confidence.js'
import { deferredData, observationData } from '../../../src/rules/bots/observation-data.js'
import { toObservation } from '../../../src/rules/bots/to-observation.js'
import { manager } from '../../../src/rules/titles/manager/index.js'
import { given } from '../../support/scenario.js'
import { declines, landsOn } from '../titles/manager/moves.js'

describe.each([
  ['in memory', (game) => deferredData(game.match, game.match.questions[0])],
  [
    'from a server',
    (game) => JSON.parse(JSON.stringify(observationData(game.match, game.match.questions[0]))),
  ],
])('a bot file %s', (_, dataOf) => {
  const turn = () => dataOf(given(manager, { owns: [2] }))
  const auction = () => dataOf(given(manager).when(landsOn(6), declines))
  const answer = (data, player) => botSeat('./my.mjs', () => player)(data)
  const sale = (item, cash) => ({ to: 1, give: { items: [item] }, take: { cash } })

  it('is made once for a seat, and may return a legal action as it is', async () => {
    const file = vi.fn(
      async () =>
        async ({ decision }) =>
          decision.actions.find(({ isDefault }) => isDefault),
    )
    const seat = botSeat('./my.mjs', file)
    expect([await seat(turn()), await seat(auction())]).toEqual([{ kind: 'roll' }, { kind: 'pass' }])
    expect(file).toHaveBeenCalledOnce()
  })

  it('can list what is tradable and try an offer, as the standard bot can', async () => {
    const { offer, label } = toObservation(turn()).decision.actions.find(({ kind }) => kind === 'offer')
    expect(label()).toEqual({ ru: 'Предложить сделку', en: 'Offer a trade' })
    expect(offer.tradable()).toMatchObject([{ seat: 0, item: 'cell-2', cell: 2 }])
    expect(offer.objection(sale('cell-2', 5))).toBeNull()
    expect(offer.objection(sale('cell-2', 1e9))).toMatch(/^Seat 1 does not have/)
    expect(offer.objection({})).toBe('offer.to must be a whole number.')
    expect((await answer(turn(), () => ({ kind: 'offer', offer: sale('cell-2', 5) }))).offer).toEqual({
      to: 1,
      give: { items: ['cell-2'], cash: 0 },
      take: { items: [], cash: 5 },
    })
  })

  it('cannot make an action legal by changing its observation', async () => {
    const bid = ({ decision }) => ({ kind: 'bid', amount: (decision.actions[0].amount.max *= 2) })
    await expect(answer(auction(), bid)).rejects.toThrow(/Choose an amount from/)
    const offer = ({ known }) => ({
      kind: 'offer',
      offer: sale('cell-2', (known.position.state.players[1].cash = 1e9)),
    })
    await expect(answer(turn(), offer)).rejects.toThrow(/does not have/)
  })

  it.each([
    [() => undefined, /returned nothing/],
    [({ missing }) => missing.cash, /threw TypeError: .*cash.*\n +at .*bot-seat\.test\.ts:\d+/],
    [() => Promise.reject('no idea'), /threw "no idea"/],
    [() => 'pass', /illegal action, "pass"\. An action must be an object/],
    [() => ({ kind: 'fly' }), /illegal action, \{"kind":"fly"\}\. That action is not legal/],
    [() => ({ kind: 'bid', amount: '5000' }), /The amount must be a whole number/],
    [({ decision }) => decision.actions[0], /The amount must be a whole number/],
    [{ kind: 'pass' }, /default export that returned \{"kind":"pass"\}\. It must return a function/],
  ])('is named with the decision when it fails: %#', async (player, message) => {
    const fault = await answer(auction(), player).catch((error) => error)
    expect(fault).toBeInstanceOf(BotFault)
    expect(fault.message).toMatch(message)
    expect(fault.message).toMatch(
      /^\.\/my\.mjs [^]*"auction", for seat 1 in manager: A sealed[^]*"bid"\} with an amount from[^]*"pass"\}: Pass \(the safe default\)$/,
    )
  })
})

it('gives wins the Wilson interval', () => {
  expect(winInterval(50, 100)).toEqual({ share: 0.5, low: 0.4038, high: 0.5962 })
  expect(winInterval(0, 10)).toEqual({ share: 0, low: 0, high: 0.2775 })
  expect(winInterval(10, 10)).toEqual({ share: 1, low: 0.7225, high: 1 })
  expect(winInterval(0, 0)).toEqual({ share: 0, low: 0, high: 1 })
})
