import { describe, expect, it } from 'vitest'
import { editionFor } from '../../../src/rules/titles/businessman/edition.js'
import { MOTORWAY } from '../../../src/rules/titles/businessman/track.js'
import { atExchange, colours, drew, entersAt, landed, leaves } from '../titles/businessman/moves.js'
import { botPlays, DECLINE, on, ordered, playThrough } from './observe.js'

const { holdings } = editionFor({})

const PLOTS = holdings.filter(({ kind }) => kind === 'plot').map(({ index }) => index)
const ARROW_IS_PAID = { options: { bankArrow: 'pay' } }
const LEAVE = { kind: 'leave' }

describe('the exchange', () => {
  const CARD = { kind: 'playCard', target: 'big.red-double' }
  const BUY_RED = { kind: 'buyShares', target: 'red', amount: 3 }
  const holding = (prices) => atExchange({ prices }).with(({ players }) => (players[0].hand = [CARD.target]))
  /** The actions of a whole visit, with one card in hand. */
  function visit(limits, prices = {}) {
    const game = holding(prices)
    return playThrough(game, 'exchange', () => ordered(game, limits))
  }

  it('buys what its card will raise, as far as the reserve allows, and plays it', () => {
    const limits = { buySharesAt: 8_000 }
    expect(visit(limits, { red: 8 })).toEqual([BUY_RED, CARD])
    expect(visit({ ...limits, reserve: 235_000 }, { red: 8 })).toEqual([{ ...BUY_RED, amount: 1 }, CARD])
  })

  it('C50 pays no more than `buySharesAt`, even for what its card will raise', () => {
    expect(visit({ buySharesAt: 2_000 }, { red: 8 })).toEqual([CARD])
    expect(botPlays(holding({ red: 8 }))).toEqual(BUY_RED)
  })

  it('sells dear shares and buys cheap ones, at the prices that the player names', () => {
    const prices = { yellow: 16, red: 3, white: 4 }
    const [sale, bargain] = [
      { kind: 'sellShares', target: 'yellow', amount: 1 },
      { ...BUY_RED, target: 'white' },
    ]
    expect(visit({}, prices)).toEqual([sale, BUY_RED, bargain, CARD])
    expect(visit({ sellSharesAt: 17_000, buySharesAt: 3_000 }, prices)).toEqual([BUY_RED, CARD])
  })

  it('ends a visit even if every share is both cheap and dear', () => {
    expect(visit({ sellSharesAt: 0, buySharesAt: 25_000 }).at(-1)).toEqual(CARD)
  })

  it.each([
    [{ exchange: 'never' }, LEAVE, DECLINE],
    [{ exchange: 'ask' }, undefined, undefined],
  ])('%j answers %j there and %j at the Broker', (limits, there, atBroker) => {
    expect(ordered(atExchange(), limits)).toEqual(there)
    expect(ordered(landed(20), limits)).toEqual(atBroker)
  })

  it('pays the Broker unless that breaks the reserve', () => {
    expect(ordered(landed(20))).toEqual({ kind: 'visitExchange' })
    expect(ordered(landed(20), { reserve: 250_000 })).toEqual(DECLINE)
  })
})

describe('colours', () => {
  const colour = (target) => ({ kind: 'chooseColour', target })
  const prices = colours(5, 2, 25, 5)

  it('takes the dearest as a gift and the cheapest in a forced purchase', () => {
    expect(ordered(landed(12, { prices }))).toEqual(colour('turquoise'))
    expect(ordered(drew('notice.buy-shares', { prices }))).toEqual(colour('red'))
  })

  it('raises the colour in which it leads its rivals most', () => {
    const setting = { shares: colours(5, 0, 0, 3), rivals: [{ shares: colours(6, 0, 0, 0) }] }
    expect(ordered(drew('notice.price-rise', setting))).toEqual(colour('white'))
  })

  it('can be left to the player', () => {
    expect(ordered(landed(12), { pickColours: false })).toBeUndefined()
  })
})

describe('the border', () => {
  it.each([
    [{}, DECLINE],
    [{ crossings: 'abroad' }, on('cross', 41)],
    [{ crossings: 'abroad', reserve: 250_000 }, DECLINE],
    [{ crossings: 'ask' }, undefined],
  ])('with every plot still free, %j answers %j at Customs', (limits, answer) => {
    expect(ordered(landed(31), limits)).toEqual(answer)
  })

  it('goes abroad once the plots are sold, unless told to stay or the game counts laps', () => {
    const sold = { rivals: [{ owns: PLOTS }] }
    expect(ordered(landed(31, sold))).toEqual(on('cross', 41))
    expect(ordered(landed(31, sold), { crossings: 'home' })).toEqual(DECLINE)
    expect(ordered(landed(31, { ...sold, options: { circles: 20, circle: 'lap' } }))).toEqual(DECLINE)
  })

  it('C50 goes home by the motorway if the Bank would sell it shares above `buySharesAt`', () => {
    const atBank = () => landed(52, { prices: colours(5, 5, 8, 5) }).when(leaves)
    expect(ordered(atBank(), { crossings: 'home', buySharesAt: 8_000 })).toEqual(on('cross', 25))
    expect(ordered(atBank(), { crossings: 'home', buySharesAt: 7_999 })).toEqual(on('cross', MOTORWAY))
  })

  it.each([
    ['home', 36],
    ['abroad', 45],
  ])('turns %s at the Crossroads', (crossings, cell) => {
    expect(ordered(landed(65), { crossings })).toEqual(on('cross', cell))
  })
})

describe('roulette', () => {
  const ENTER = { kind: 'enterRoulette', target: 'sector-1' }

  it.each([
    [{}, {}, ENTER],
    [{}, ARROW_IS_PAID, DECLINE],
    [{}, { cash: 10_000 }, DECLINE],
    [{ roulette: 'never' }, {}, DECLINE],
    [{ roulette: 'ask' }, {}, undefined],
  ])('%j, given %j, answers %j', (limits, setting, answer) => {
    expect(ordered(landed(51, setting), limits)).toEqual(answer)
  })

  it('C50 asks if a losing run could reach a reserve that the player has set', () => {
    const atHotel = landed(30, { cash: 200_000 })
    expect(ordered(atHotel, { reserve: 110_000 })).toEqual(ENTER)
    expect(ordered(atHotel, { reserve: 110_001 })).toBeUndefined()
    expect(ordered(landed(51), { reserve: 1 })).toBeUndefined()
    expect(ordered(landed(51), { reserve: 0 })).toEqual(ENTER)
    expect(ordered(landed(51).when(entersAt(1, 1, 2)), { reserve: 1 })).toBeUndefined()
    expect(ordered(landed(51, ARROW_IS_PAID), { reserve: 1 })).toEqual(DECLINE)
  })

  it('spins on from an Exit only while the arrow wins', () => {
    const atExit = (setting) => landed(51, setting).when(entersAt(1, 1, 2))
    expect(ordered(atExit({}))).toEqual({ kind: 'spin' })
    expect(ordered(atExit(ARROW_IS_PAID))).toEqual(LEAVE)
  })

  it.each([
    [{}, ENTER],
    [{ roulette: 'never' }, { kind: 'visitExchange' }],
    [{ roulette: 'never', exchange: 'never' }, DECLINE],
    [{ roulette: 'ask' }, undefined],
  ])('at the Hotel, %j answers %j', (limits, answer) => {
    expect(ordered(landed(30), limits)).toEqual(answer)
  })
})
