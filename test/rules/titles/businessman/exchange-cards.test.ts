import { describe, expect, it } from 'vitest'
import { deckOf } from '../../../../src/rules/engine/components.js'
import { viewEvent } from '../../../../src/rules/engine/view.js'
import { copiesIn } from '../../../../src/rules/mechanics/cards/decks.js'
import { editionFor } from '../../../../src/rules/titles/businessman/edition.js'
import { businessman } from '../../../../src/rules/titles/businessman/index.js'
import { does, given, resigns } from '../../../support/scenario.js'
import { atExchange, colours, game, NO_SHARES, played } from './moves.js'

const { decks } = editionFor({})

const COLOURS = ['yellow', 'red', 'turquoise', 'white']

describe('hands', () => {
  it('BMN-35 each player holds three of the 20 big cards and four of the 32 small ones', () => {
    expect(decks.slice(2).map((deck) => copiesIn(deck).length)).toEqual([20, 32])
    for (const { hand } of game({ seats: 6 }).state.players) {
      expect(hand.map(deckOf)).toEqual(['big', 'big', 'big', 'small', 'small', 'small', 'small'])
    }
  })

  it('BMN-36 C12 a view shows a hand to its holder alone, until the game is over', () => {
    const context = game()
    const handsSeenBy = (seat) => context.view(seat).players.map(({ hand }) => hand)
    expect(handsSeenBy(1)).toEqual([null, context.state.players[1].hand])
    expect(handsSeenBy(null)).toEqual([null, null])
    expect(context.when(resigns(0)).view(null).players[1].hand).toHaveLength(7)
  })

  it('BMN-36 C12 no event shows others a card that is dealt, or returned by a player who leaves', () => {
    const context = given(businessman, { seats: 3 })
    const events = [...context.events, ...context.when(resigns(0)).events]
    const cardsSeenBy = (seat) => {
      const seen = events.map((event) => viewEvent(businessman, event, { seat, gameOver: false }))
      return JSON.stringify(seen).match(/(big|small)\.[\w-]+/g)
    }
    expect(cardsSeenBy(null)).toBeNull()
    expect(cardsSeenBy(1)).toEqual(context.state.players[1].hand)
  })

  it('ALL-21 a visitor with no cash and no shares is still asked', () => {
    expect(atExchange({ cash: 0, shares: NO_SHARES }).kinds()).toEqual(['leave', 'playCard'])
  })

  it.each(['big.yellow-halve', 'small.yellow-plus-5'])(
    'BMN-37 BMN-R17 C8 %s is shown, goes under its deck, and is replaced from its top',
    (card) => {
      const visit = atExchange()
      const [top, ...rest] = visit.state.decks[deckOf(card)]
      const kept = visit.state.players[0].hand.filter((each) => each !== card)
      visit
        .when(does('playCard', { target: card }))
        .expectEvents({ type: 'exchangeCardPlayed', card })
        .expect({ hand: [...kept, top] })
      expect(visit.state.decks[deckOf(card)]).toEqual([...rest, card])
    },
  )

  it('only a card in the hand can be played', () => {
    atExchange().expectRefused(does('playCard', { target: 'big.white-double' }), 'ACTION_NOT_LEGAL')
  })
})

describe.each(COLOURS)('a %s card', (own) => {
  const pricesAfter = (card, falls = '') =>
    played(card, { prices: colours(11, 11, 11, 11) }, falls).state.prices
  const prices = (its, others) => ({ ...colours(others, others, others, others), [own]: its })

  it('BMN-38 doubles its price, or halves it rounding down', () => {
    expect(pricesAfter(`big.${own}-double`)).toEqual(prices(22, 11))
    expect(pricesAfter(`big.${own}-halve`)).toEqual(prices(5, 11))
  })

  it('BMN-39 adds 10, and takes 1, 2 and 3 from the others in any order', () => {
    const [a, b, c] = COLOURS.filter((colour) => colour !== own)
    const card = `big.${own}-plus-10`
    expect(pricesAfter(card, `:${c}-${a}-${b}`)).toEqual({ [own]: 21, [c]: 10, [a]: 9, [b]: 8 })
    const { actions } = atExchange({ holds: card }).question()
    expect(actions.filter((action) => action.card === card)).toHaveLength(6)
  })

  it('BMN-40 adds 6 to 3, and takes 3 to 6 from the others', () => {
    const after = [6, 5, 4, 3].map((by) => pricesAfter(`small.${own}-plus-${by}`))
    expect(after).toEqual([prices(17, 8), prices(16, 7), prices(15, 6), prices(14, 5)])
  })

  it('BMN-41 takes 3 to 6 from its own price alone', () => {
    const after = [3, 4, 5, 6].map((by) => pricesAfter(`small.${own}-minus-${by}`))
    expect(after).toEqual([prices(8, 11), prices(7, 11), prices(6, 11), prices(5, 11)])
  })
})

describe('payments for a change of price', () => {
  it('BMN-42 BMN-R19 each holder settles with the bank, gains and losses netted', () => {
    const rivals = [{ shares: colours(3, 1, 0, 0) }, { cash: 4_000, shares: colours(1, 1, 1, 1) }]
    played('small.yellow-plus-6', { shares: NO_SHARES, rivals })
      .expect({ cash: 250_000 })
      .expect({ cash: 265_000 }, 1)
      .expect({ cash: 1_000 }, 2)
      .expectEvents({ from: 'bank', to: 1, amount: 15_000 }, { from: 2, to: 'bank', amount: 3_000 })
  })

  it('BMN-43 BMN-44 BMN-R20 the card’s player collects on rises, and is paid for falls', () => {
    const visit = atExchange({ shares: colours(2, 3, 1, 0) })
    const target = 'small.yellow-plus-5'
    expect(visit.question().actions.find((action) => action.target === target).cashDelta).toBe(26_000)
    visit
      .when(does('playCard', { target }))
      .expect({ cash: 276_000 })
      .expectEvents(
        { to: 0, amount: 10_000, reason: 'priceChange' },
        { to: 0, amount: 16_000, reason: 'priceCompensation' },
      )
  })

  it('BMN-45 BMN-46 BMN-R19 a loss takes cash alone, and the rest is forgiven', () => {
    played('big.yellow-halve', { rivals: [{ cash: 7_000, shares: colours(4, 1, 0, 0), owns: [8] }] })
      .expect({ cash: 0, shares: colours(4, 1, 0, 0), eliminated: false }, 1)
      .expectDeed(8, { mortgaged: false })
      .expectEvents({ type: 'priceLossForgiven', seat: 1, amount: 13_000 })
      .expectAsked([1, 'turn'])
  })

  it('BMN-21 BMN-R18 prices stop at 1 and 25, and payments follow the real change', () => {
    const after = played('small.yellow-plus-6', { prices: colours(23, 2, 1, 10) })
      .expect({ cash: 256_000 })
      .expect({ cash: 248_000 }, 1)
    expect(after.state.prices).toEqual(colours(25, 1, 1, 7))
  })
})
