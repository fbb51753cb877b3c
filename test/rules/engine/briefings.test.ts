import { describe, expect, it } from 'vitest'
import { manager } from '../../../src/rules/titles/manager/index.js'
import { bids, does, given, offers, passes, rolls } from '../../support/scenario.js'
import * as business from '../titles/business/setup.js'
import * as businessman from '../titles/businessman/moves.js'
import * as cosmos from '../titles/cosmos/setup.js'
import * as empire from '../titles/empire/given.js'
import { declines, landsOn, mortgages, redeems, sells } from '../titles/manager/moves.js'

/* Each figure that a decision shows is checked against what the rules then do. */

const plain = (text) => text.replaceAll('\u00a0', ' ')
const paidFor = ({ events }, reason) =>
  events.filter((event) => event.reason === reason).map(({ amount }) => amount)
const cashOf = (game, seat = 0) => game.state.players[seat].cash

describe('a debt', () => {
  const inDebt = () =>
    given(manager, { cash: 500, owns: [1, 6, 11], rivals: [{ built: { 7: 1, 9: 1 } }] }).when(landsOn(9))

  it('names its creditor, cause and shortfall', () => {
    expect(inDebt().details()).toMatchObject({
      debt: { amount: 5_000 },
      creditor: { text: 'Seat 1' },
      cause: { text: 'Rent: “Kirov Stadium”' },
      shortfall: { amount: 4_500 },
    })
    expect(businessman.landed(23, { cash: 0 }).details({ language: 'ru' })).toMatchObject({
      creditor: { text: 'Банк' },
      cause: { text: 'Штраф' },
    })
  })

  it('is put to rivals and spectators in the third person', () => {
    const game = inDebt()
    expect(plain(game.explanation().prompt)).toBe('You owe 5,000 ₽. Raise what you lack.')
    for (const viewer of [1, null]) {
      expect(plain(game.explanation({ viewer }).prompt)).toBe('Seat 0 owes 5,000 ₽ and is raising the money.')
    }
  })

  it.each([
    [
      'Manager',
      inDebt,
      'Mortgage “Pobeda Works” for 2,500 ₽; mortgage “Yubileyny Arena” for 4,500 ₽.',
      [1, 6],
    ],
    [
      'Business',
      () => business.landsOn(3, { cash: 0, dollars: 10, owns: [1, 2] }),
      'Sell $10 for 50 ₽; mortgage “Slavic Bazaar” for 500 ₽.',
      [1],
    ],
    [
      'Businessman',
      () => businessman.landed(23, { cash: 0, shares: businessman.colours(2, 0, 0, 0), owns: [11, 13] }),
      'Sell 2 yellow shares for 20,000 ₽; mortgage “Luxe” for 15,000 ₽.',
      [13],
    ],
    [
      'Cosmos 2000',
      () => cosmos.landed(21, { cash: 10, owns: [1, 4, 11] }),
      'Sell “Mercury” to the bank for 100 dbl; sell “Leia” to the bank for 150 dbl.',
      [1, 4],
    ],
    [
      'Empire',
      () => empire.drew('contact.pay-70', { cash: 0, owns: [5, 7, 10] }),
      'Mortgage “Dante” for 50 bonns; mortgage “Rabelais” for 50 bonns.',
      [5, 7],
    ],
  ])('says what settling would sell in %s', (_, arrange, listed, cells) => {
    const game = arrange()
    const { settle, debt, cash } = game.details()
    expect(plain(settle.text)).toBe(listed)
    expect(game.warning('settle')).toContain(settle.text.slice(1))

    game.when(does('settle'))
    const parted = game.events.filter(({ type }) => type === 'mortgaged' || type === 'deedReturned')
    expect(parted.map(({ cell }) => cell)).toEqual(cells)
    expect(cashOf(game)).toBe(cash.amount + settle.amount - debt.amount)
  })

  it('warns in Cosmos 2000 when paying leaves nothing', () => {
    const game = cosmos.landed(21, { cash: 150, owns: [1] })
    expect(game.warning('settle')).toContain('bankruptcy')
    game.when(does('settle')).expectEvents({ type: 'leftPenniless' })
    expect(cosmos.landed(21, { cash: 151, owns: [1] }).warning('settle')).not.toContain('bankruptcy')
  })
})

describe('a purchase', () => {
  it('shows the rent that a rival then pays, doubled if it completes the group', () => {
    const game = given(manager, { owns: [1, 2] }).when(landsOn(4))
    const { rent, rents } = game.details()
    expect(plain(rents.text)).toContain('an enterprise — 50,000 ₽')
    expect(rent.amount).toBe(1_200)
    expect(paidFor(game.when(does('buy'), landsOn(4)), 'rent')).toEqual([rent.amount])
  })

  it('says who holds the rest of the group', () => {
    const game = given(manager, { rivals: [{ mortgaged: [2] }] }).when(landsOn(4))
    expect(game.details().group.text).toBe(
      '“Pobeda Works” — unowned; “Volodarsky Factory” — Seat 1 (mortgaged).',
    )
  })

  it('says whether a mortgage would cover it', () => {
    const game = given(manager, { cash: 3_000, owns: [6] }).when(landsOn(4))
    const { shortfall, cover } = game.details()
    expect(shortfall.amount).toBe(4_000)
    expect(plain(cover.text)).toBe('This would cover it: mortgage “Yubileyny Arena” for 4,500 ₽.')
    expect(game.when(mortgages(6)).kinds()).toContain('buy')
    expect(game.details()).not.toHaveProperty('cover')
    expect(
      given(manager, { cash: 2_000, owns: [6] })
        .when(landsOn(4))
        .details().cover.text,
    ).toContain('would not cover')
  })

  it('shows the fine for declining in Empire, there and at the auction', () => {
    const game = empire.landedOn(10)
    const { fine } = game.details()
    expect(plain(game.warning('decline'))).toBe('If nobody buys it at auction, you pay a fine of 70 bonns.')
    game.when(declines)
    expect(game.warning('pass', { seat: 0 })).toContain('fine of 70')
    expect(game.warning('pass', { seat: 1 })).toBeUndefined()
    expect(paidFor(game.when(passes(0), passes(1)), 'unsold')).toEqual([fine.amount])
  })
})

describe('an auction', () => {
  it('gives the price, the step, and who wins a tie', () => {
    const game = given(manager, { seats: 3 }).when(landsOn(4), declines)
    const { price, step, tie } = game.details()
    expect([price.amount, step.amount]).toEqual([7_000, 500])
    expect(tie.text).toBe('The first in this order wins: Seat 1, Seat 2, Seat 0.')
    game.when(bids(0, 4_000), bids(2, 4_000), passes(1)).expectDeed(4, { owner: 2 })
  })

  it('shows the leading bid only if it is open', () => {
    const bidden = (auction) =>
      given(manager, { options: { auction } }).when(landsOn(4), declines, bids(1, 2_000))
    expect(bidden('open').details().leadingBid.amount).toBe(2_000)
    expect(bidden('sealed').details()).not.toHaveProperty('leadingBid')
  })
})

describe('a turn', () => {
  it('shows the dearest rent that the roll can reach', () => {
    const game = given(manager, { rivals: [{ owns: [1, 9, 14], mortgaged: [12] }] })
    const { rentAhead } = game.details()
    expect(rentAhead.text).toContain('Kirov Stadium')
    expect(paidFor(game.when(rolls(4, 5)), 'rent')).toEqual([rentAhead.amount])
  })

  it('warns of what a mortgage and a sale cost', () => {
    const game = given(manager, { owns: [6], built: { 1: 1, 2: 1, 4: 1 } })
    expect(plain(game.warning('mortgage'))).toContain('costs 4,500 ₽ to redeem')
    expect(paidFor(game.when(mortgages(6), redeems(6)), 'redemption')).toEqual([4_500])
    expect(plain(game.warning('sellBuilding', { target: 'cell-4' }))).toContain(
      'earns 1,200 ₽ instead of 2,000 ₽',
    )
    expect(paidFor(game.when(sells(4), landsOn(20), landsOn(4)), 'rent')).toEqual([1_200])
    expect(game.warning('roll')).toBeUndefined()
  })

  it('warns of the fee on the last attempt to leave the Exchange', () => {
    const held = (attempts) => given(manager, { position: 10, held: { attempts } })
    expect(held(1).warning('roll')).toBeUndefined()
    expect(plain(held(2).warning('roll'))).toContain('must pay 500 ₽')
    expect(paidFor(held(2).when(rolls(4, 6)), 'exchangeFee')).toEqual([500])
  })
})

it('an offer shows both sides, and warns of a group that it completes or breaks', () => {
  const game = given(manager, { owns: [1, 2, 11], rivals: [{ owns: [4, 6, 7, 9] }] })
  game.when(offers(1, [11, { cash: 100 }], [4, 6]))
  expect(game.details({ seat: 1 })).toMatchObject({ gets: { amount: 13_100 }, gives: { amount: 16_000 } })
  expect(game.warning('accept', { seat: 1 })).toMatch(
    /^Seat 0 will own a whole group: “Pobeda.* no longer own a whole group: “Yubileyny/,
  )
  expect(game.warning('roll', { seat: 0 })).toBe('This withdraws your offer of a trade.')
})

describe('games of chance', () => {
  it('the Hotel warns that not playing gives up the exchange', () => {
    const game = businessman.landed(30)
    expect(game.warning('decline')).toContain('also gives up the exchange')
    game.when(declines).expectNoEvent({ type: 'exchangeVisitBegan' })
  })

  /** Checks stakes and odds against every throw. */
  function expectOdds(details, key, throws, play) {
    const outcomes = throws.map(
      (dice) => play(dice).events.find((event) => 'sector' in event && 'amount' in event).amount,
    )
    expect(details.maxWin.amount).toBe(Math.max(...outcomes))
    expect(details.maxLoss.amount).toBe(-Math.min(...outcomes))
    expect(details[key].amount).toBe(Math.round(outcomes.reduce((sum, each) => sum + each) / throws.length))
    expect(details[key].text).toContain(
      `wins ${outcomes.filter((each) => each > 0).length} times in ${throws.length}`,
    )
  }
  const FACES = [1, 2, 3, 4, 5, 6]

  it.each(['win', 'pay'])(
    'roulette shows what a spin wins and loses, with the arrow set to %s',
    (bankArrow) => {
      const atWheel = () => businessman.landed(51, { options: { bankArrow } })
      const throws = FACES.flatMap((first) => FACES.map((second) => [first, second]))
      expectOdds(atWheel().details(), 'odds.1', throws, (dice) => {
        const game = atWheel()
        // A play goes on until it reaches an Exit, so it gets more dice than it may use.
        game.script.faces.push(...dice, ...Array(40).fill(1))
        return { events: game.match.play(0, { kind: 'enterRoulette', target: 'sector-1' }) }
      })
    },
  )

  it('the Casino shows what the second roll wins and loses', () => {
    const starred = () => cosmos.landed(7, { dice: [6] })
    expectOdds(starred().details(), 'odds', FACES, (face) => starred().when(does('spin', { dice: [face] })))
    expect(plain(starred().warning('spin'))).toContain('lose up to 300 dbl')
  })
})

it('Customs warns of the shares that it takes', () => {
  const game = businessman.landed(31, { shares: businessman.colours(4, 1, 0, 0) })
  const [worth, { amount: fee }] = [game.netWorth(), game.details()['way.abroad']]
  expect(plain(game.warning('cross'))).toContain('shares worth 20,000 ₽')
  expect(game.when(businessman.crosses(41)).netWorth()).toBe(worth - fee - 20_000)
})

it('an exchange card warns of what rivals gain by it', () => {
  const game = businessman.atExchange({ holds: 'big.red-double' })
  expect(plain(game.warning('playCard', { target: 'big.red-double' }))).toBe(
    'Rivals gain by it: Seat 1 — 10,000 ₽.',
  )
  expect(cashOf(game.when(does('playCard', { target: 'big.red-double' })), 1)).toBe(260_000)
})
