import { describe, expect, it } from 'vitest'
import { manager } from '../../../../src/rules/titles/manager/index.js'
import { given } from '../../../support/scenario.js'
import { rests, times } from './moves.js'

describe('a timed game', () => {
  it.each([20, 40])('MGR-60 ends after %i circles', (circles) => {
    const game = given(manager, { options: { circles } }).when(...times(2 * circles - 1, rests))
    game.expectAsked([1, 'turn']).when(rests).expectEvents({ type: 'finished', reason: 'timeUp' })
  })

  it('MGR-61 is won by the richest, counting cash, plots and buildings', () => {
    const rivals = [
      { cash: 0, owns: [11] },
      { cash: 0, built: { 1: 2 } },
    ]
    const game = given(manager, { options: { circles: 1 }, cash: 12_000, rivals }).when(...times(3, rests))
    expect(game.state.result.standings).toEqual([
      { seat: 2, place: 1, netWorth: 15_000 },
      { seat: 1, place: 2, netWorth: 13_000 },
      { seat: 0, place: 3, netWorth: 12_000 },
    ])
  })
})

describe('net worth', () => {
  it.each([
    ['a plot at its price', { owns: [11] }, 13_000],
    ['a mortgaged plot at half', { mortgaged: [11] }, 6_500],
    ['each branch at the building price', { built: { 11: 2 } }, 13_000 + 20_000],
    ['an enterprise as four levels', { built: { 11: 4 } }, 13_000 + 40_000],
    ['a release card as nothing', { cards: ['notice.release'] }, 0],
  ])('MGR-R29 counts %s', (_what, holding, worth) => {
    expect(given(manager, { cash: 700, ...holding }).netWorth()).toBe(700 + worth)
  })
})
