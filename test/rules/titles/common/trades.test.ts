import { describe, expect, it } from 'vitest'
import { manager } from '../../../../src/rules/titles/manager/index.js'
import { does, given, offers, passes, resigns, rolls } from '../../../support/scenario.js'
import { accepts, declines, landsOn, mortgages, refuses, rests } from '../manager/moves.js'

const traders = () =>
  given(manager, { cash: 19_000, owns: [1, 2], rivals: [{ owns: [6, 7] }, { owns: [11] }] })
const sale = offers(1, [1], [{ cash: 1_000 }])
const saleOffered = () => traders().when(sale)

describe('making an offer', () => {
  it('ALL-14 asks its one recipient, while the proposer may go on but not offer again', () => {
    const game = saleOffered()
      .expectAsked([0, 'turn'], [1, 'offer'])
      .expectRefused(offers(2, [2], [11]), 'ACTION_NOT_LEGAL')
    expect(game.kinds(1)).toEqual(['accept', 'refuse'])
  })

  it('ALL-14 is for the active player alone', () => {
    const offer = { to: 0, give: { items: ['cell-6'], cash: 0 }, take: { items: [], cash: 1 } }
    traders().expectRefused(does('offer', { seat: 1, offer }), 'NOTHING_TO_DECIDE')
  })

  it('ALL-14 is allowed three times in a turn, doubles or not', () =>
    traders()
      .when(sale, refuses(1), sale, does('withdraw'), rolls(5, 5), sale, refuses(1))
      .expectRefused(sale, 'ACTION_NOT_LEGAL')
      .when(rests, rests, rests, sale)
      .expectAsked([0, 'turn'], [1, 'offer']))

  it.each([
    ['ALL-14 after the roll', [landsOn(9)], 'purchase'],
    ['ALL-15 during an auction', [landsOn(9), declines, passes(1), passes(2)], 'auction'],
    ['ALL-15 during a debt', [landsOn(22)], 'debt'],
  ])('%s is refused', (_when, moves, kind) =>
    traders()
      .when(...moves)
      .expectAsked([0, kind])
      .expectRefused(sale, 'ACTION_NOT_LEGAL'),
  )

  it.each([
    ['a gift', offers(1, [1], []), 'OFFER_SIDE_EMPTY'],
    ['a request for a gift', offers(1, [], [6]), 'OFFER_SIDE_EMPTY'],
    ['cash for cash', offers(1, [{ cash: 100 }], [{ cash: 200 }]), 'OFFER_WITHOUT_ITEMS'],
    ['more cash than the proposer has', offers(1, [{ cash: 19_001 }], [6]), 'OFFER_CASH_LACKING'],
    ['more cash than the recipient has', offers(1, [1], [{ cash: 20_001 }]), 'OFFER_CASH_LACKING'],
    ['negative cash', offers(1, [1, { cash: -1 }], [6]), 'OFFER_CASH_INVALID'],
    ['a third player’s plot', offers(1, [1], [11]), 'ITEM_NOT_TRADABLE'],
    ['one plot twice', offers(1, [1, 1], [6]), 'OFFER_ITEM_REPEATED'],
    ['an offer to oneself', offers(0, [1], [2]), 'NOT_AN_OPPONENT'],
  ])('ALL-15 %s is refused', (_what, offer, reason) => traders().expectRefused(offer, reason))
})

describe('an open offer', () => {
  it('ALL-14 ALL-15 once accepted, moves any mix of items and cash at once', () => {
    const game = traders()
      .when(offers(1, [1, 2, { cash: 700 }], [6, 7, { cash: 200 }]))
      .when(accepts(1))
    expect([1, 2, 6, 7].map((cell) => game.state.deeds[cell].owner)).toEqual([1, 1, 0, 0])
    game.expect({ cash: 18_500 }).expect({ cash: 20_500 }, 1)
  })

  it.each([
    ['ownership', (state) => (state.deeds[1].owner = 2)],
    ['cash', (state) => (state.players[1].cash = 999)],
  ])('ALL-14 has its %s checked again on acceptance', (_what, change) =>
    saleOffered().with(change).expectRefused(accepts(1), 'ACTION_NOT_LEGAL'),
  )

  it.each([
    ['C7 mortgaging the plot on offer', mortgages(1)],
    ['mortgaging another plot', mortgages(2)],
    ['rolling', rolls(5, 5)],
  ])('ALL-14 is withdrawn by %s, and accepting it then moves nothing', (_action, move) =>
    saleOffered()
      .when(move)
      .expectAsked([0, 'turn'])
      .expectRefused(accepts(1), 'NOTHING_TO_DECIDE')
      .expectDeed(1, { owner: 0 }),
  )

  it('ALL-13 lapses when its proposer resigns', () =>
    saleOffered().when(resigns(0)).expectAsked([1, 'turn']).expectRefused(accepts(1), 'ACTION_NOT_LEGAL'))

  it('ALL-13 lapses when its recipient resigns, and another may be made', () =>
    saleOffered()
      .when(resigns(1))
      .expectAsked([0, 'turn'])
      .expectRefused(sale, 'NOT_AN_OPPONENT')
      .when(offers(2, [1], [11]), accepts(2))
      .expectDeed(11, { owner: 0 }))

  it('ALL-13 outlives a third player’s resignation', () =>
    saleOffered().when(resigns(2), accepts(1)).expectDeed(1, { owner: 1 }))
})
