import { describe, expect, it } from 'vitest'
import { BLANK_MEMORY, standardMove, standInMove } from '../../../src/rules/bots/standard-bot.js'
import { business } from '../../../src/rules/titles/business/index.js'
import { cosmos } from '../../../src/rules/titles/cosmos/index.js'
import { does, given, offers } from '../../support/scenario.js'
import { game, landsOn } from '../titles/business/setup.js'
import { landed } from '../titles/cosmos/setup.js'
import { inFlight, landedOn } from '../titles/empire/given.js'
import { botPlays, BUY, DECLINE, on, observationOf, ROLL } from './observe.js'

/** A rival holds the last plot of two of seat 0's groups. */
const wanting = (cash = 100_000) =>
  observationOf(game({ cash, owns: [1, 2, 6, 7], rivals: [{ owns: [4, 9] }] }))

describe('offers', () => {
  /** What the bot asks for in each of these rounds, with its cash changing all the while. */
  function askedFor(rounds, isPerson) {
    let memory = BLANK_MEMORY
    return rounds.map((round) => {
      const move = standardMove(business, wanting(100_000 - round), memory, {
        round,
        isPerson: () => isPerson,
      })
      memory = move.memory
      return move.action.offer?.take.items[0]
    })
  }

  it('are never repeated', () => {
    expect(askedFor([1, 1, 1, 50], false)).toEqual(['cell-4', 'cell-9', undefined, undefined])
  })

  it('go to a person once in ten rounds at most', () => {
    expect(askedFor([1, 1, 10, 11, 50], true)).toEqual(['cell-4', undefined, undefined, 'cell-9', undefined])
  })

  it('are refused when they would hand a rival a group cheaply', () => {
    const offered = (cash) => game({ owns: [1, 2], rivals: [{ owns: [4] }] }).when(offers(1, [{ cash }], [4]))
    expect(botPlays(offered(2_500), 1)).toEqual({ kind: 'refuse' })
    expect(botPlays(offered(6_000), 1)).toEqual({ kind: 'accept' })
  })

  it('are made in Cosmos 2000 only with the Pirates a roll away', () => {
    const from = (position) =>
      cosmos.proposals(observationOf(given(cosmos, { position, rivals: [{ owns: [5] }] })))
    expect(from(10)).toMatchObject([{ to: 1, take: { items: ['cell-5'] } }])
    expect(from(15)).toEqual([])
  })
})

describe('a stand-in', () => {
  it('refuses even an offer that the bot would take', () => {
    const offered = game({ owns: [39] }).when(offers(1, [39], [{ cash: 1 }]))
    expect(botPlays(offered, 1)).toEqual({ kind: 'accept' })
    expect(standInMove(business, observationOf(offered, 1))).toEqual({ kind: 'refuse' })
  })

  it('makes no offer, but otherwise plays like the bot', () => {
    expect(standInMove(business, wanting())).toEqual(ROLL)
    expect(standInMove(business, observationOf(landsOn(9)))).toEqual(BUY)
  })
})

describe('the bot', () => {
  it('spends its reserve only on a plot that makes or breaks a group', () => {
    expect(botPlays(landsOn(9, { cash: 3_000 }))).toEqual(DECLINE)
    expect(botPlays(landsOn(9, { cash: 3_000, owns: [6, 7] }))).toEqual(BUY)
    expect(botPlays(landsOn(9, { cash: 3_000, rivals: [{ owns: [6, 7] }] }))).toEqual(BUY)
  })

  it('builds, unless a rival’s rent calls for the cash', () => {
    const builder = { cash: 20_000, owns: [1, 2, 4] }
    expect(botPlays(game(builder))).toEqual(on('build', 4))
    expect(botPlays(game({ ...builder, rivals: [{ built: { 39: 4 } }] }))).toEqual(ROLL)
  })

  it('bids no more than the price in the last round', () => {
    const bid = (options) => botPlays(landsOn(9, { owns: [6, 7], options }).when(does('decline')), 0).amount
    expect([bid({}), bid({ circles: 1 })]).toEqual([7_500, 3_000])
  })

  it('sells a cheap planet to pay for a dear one in Cosmos 2000', () => {
    expect(botPlays(landed(22, { cash: 650, owns: [1, 5] }))).toEqual(on('sell', 1))
  })

  it('buys from its reserve in Empire rather than be fined', () => {
    expect(botPlays(landedOn(19, { cash: 220 }))).toEqual(DECLINE)
    expect(botPlays(landedOn(19, { cash: 220, rivals: [{ cash: 0 }] }))).toEqual(BUY)
  })

  it('redeems in Empire before Chronoclasm can strike', () => {
    expect(botPlays(inFlight({ cash: 140, mortgaged: [19] }))).toEqual(on('redeem', 19))
  })
})
