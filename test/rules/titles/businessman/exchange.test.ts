import { describe, expect, it } from 'vitest'
import { does, rolls } from '../../../support/scenario.js'
import {
  atExchange,
  buysShares,
  colours,
  declines,
  drew,
  game,
  landed,
  leaves,
  NO_SHARES,
  sellsShares,
} from './moves.js'

describe('access to the exchange', () => {
  it.each([
    ['BMN-24 the Exchange', 10],
    ['BMN-25 Play the Exchange', 49],
    ['BMN-27 the Bank', 25],
    ['BMN-27 the Bank abroad', 52],
  ])('%s gives it', (_name, cell) => {
    landed(cell).expectAsked([0, 'exchange']).expect({ position: cell, cash: 250_000 })
  })

  it('BMN-26 BMN-R14 Broker gives it for 1,000, where the token stands', () => {
    landed(20)
      .when(does('visitExchange'))
      .expectAsked([0, 'exchange'])
      .expect({ position: 20, cash: 249_000 })
  })

  it('BMN-R14 Broker’s fee is optional, and needs the cash', () => {
    landed(20).when(declines).expect({ cash: 250_000 }).expectAsked([1, 'turn'])
    landed(20, { cash: 999 }).expectAsked([1, 'turn'])
  })

  it.each(['surprise', 'notice'])('BMN-29 a %s card gives it', (deck) => {
    drew(`${deck}.visit-exchange`).expectAsked([0, 'exchange'])
  })
})

describe('trading shares', () => {
  it('BMN-22 BMN-23 every colour starts at 10 points of 1,000, with 25 shares in all', () => {
    const quotes = game({ seats: 3 }).view().market
    expect(quotes.map(({ colour }) => colour)).toEqual(['yellow', 'red', 'turquoise', 'white'])
    for (const quote of quotes) expect(quote).toMatchObject({ points: 10, price: 10_000, inBank: 22 })
  })

  it('BMN-32 BMN-R15 shares are bought at the current price, up to a holding of four', () => {
    atExchange({ prices: { red: 7 }, shares: colours(6, 1, 4, 0) })
      .expectTargets('buyShares', ['red', 'white'])
      .expectRefused(buysShares('red', 4), 'AMOUNT_OUT_OF_RANGE')
      .when(buysShares('red', 3))
      .expect({ cash: 229_000, shares: colours(6, 4, 4, 0) })
      .expectTargets('buyShares', ['white'])
  })

  it('BMN-R15 with `shareLimit: visit`, four of a colour are bought in each visit, whatever is sold', () => {
    const visiting = game({ position: 4, options: { shareLimit: 'visit' } })
      .when(rolls(3, 3), buysShares('red', 3), sellsShares('red', 2), buysShares('red', 1))
      .expectRefused(buysShares('red', 1), 'ACTION_NOT_LEGAL')
    expect(visiting.view().boughtInVisit).toEqual(colours(0, 4, 0, 0))
    visiting.when(leaves, buysShares('red', 4)).expect({ shares: colours(1, 7, 1, 1) })
  })

  it('BMN-R15 a purchase is bounded by the bank’s stock and by cash', () => {
    const { actions } = atExchange({ cash: 29_999, rivals: [{ shares: colours(24, 23, 0, 0) }] }).question()
    const limits = actions
      .filter(({ kind }) => kind === 'buyShares')
      .map(({ target, amount }) => [target, amount.max])
    expect(Object.fromEntries(limits)).toEqual({ red: 1, turquoise: 2, white: 2 })
  })

  it('BMN-33 BMN-R16 shares are sold at the current price, down to none, and trading moves no price', () => {
    const sold = atExchange({ prices: { red: 17 }, shares: colours(0, 5, 0, 0) })
      .when(buysShares('white', 2), sellsShares('white', 2), sellsShares('red', 5))
      .expect({ cash: 335_000, shares: NO_SHARES })
    expect(sold.state.prices).toEqual(colours(10, 17, 10, 10))
  })

  it('BMN-R16 shares are not sold before a roll or for a purchase', () => {
    game().expectRefused(sellsShares('red', 1), 'ACTION_NOT_LEGAL')
    landed(8).expectRefused(sellsShares('red', 1), 'ACTION_NOT_LEGAL')
  })

  it('BMN-34 BMN-R14 one card may follow the trading, and ends the visit', () => {
    const after = atExchange()
      .when(buysShares('yellow', 3), does('playCard', { target: 'big.yellow-double' }))
      .expect({ cash: 260_000 })
      .expectAsked([1, 'turn'])
    expect(after.view().boughtInVisit).toBeNull()
  })

  it('BMN-R14 a visitor may leave having done nothing', () => {
    atExchange().when(leaves).expectNoEvent({ type: 'paid' }).expectAsked([1, 'turn'])
  })
})
