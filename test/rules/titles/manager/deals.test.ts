import { describe, expect, it } from 'vitest'
import { manager } from '../../../../src/rules/titles/manager/index.js'
import { given, offers } from '../../../support/scenario.js'
import { accepts, refuses } from './moves.js'

describe('deals', () => {
  it('MGR-53 plots are exchanged before the roll', () =>
    given(manager, { owns: [1], rivals: [{ owns: [6] }] })
      .when(offers(1, [1], [6]), accepts(1))
      .expectDeed(1, { owner: 1 })
      .expectDeed(6, { owner: 0 })
      .expectAsked([0, 'turn']))

  it.each([1, 19_999])('MGR-54 MGR-56 a plot is sold for whatever is agreed: %i', (cash) =>
    given(manager, { owns: [6] })
      .when(offers(1, [6], [{ cash }]), accepts(1))
      .expectDeed(6, { owner: 1 })
      .expect({ cash: 20_000 + cash })
      .expect({ cash: 20_000 - cash }, 1),
  )

  it('MGR-55 MGR-27 a release card is sold', () =>
    given(manager, { cards: ['notice.release'] })
      .when(offers(1, ['release-1'], [{ cash: 300 }]), accepts(1))
      .expect({ cards: [], cash: 20_300 })
      .expect({ cards: ['notice.release'] }, 1))

  it('MGR-57 an offer moves nothing by itself, and may be refused', () =>
    given(manager, { owns: [6] })
      .when(offers(1, [6], [{ cash: 300 }]), refuses(1))
      .expectDeed(6, { owner: 0 })
      .expectNoEvent({ type: 'paid' })
      .expectAsked([0, 'turn']))

  it.each([
    ['MGR-48 a built', { owns: [1], built: { 6: 1 } }, { built: { 11: 1 } }],
    ['MGR-58 a mortgaged', { owns: [1], mortgaged: [6] }, { mortgaged: [11] }],
  ])('%s plot is neither given nor taken', (_plot, mine, theirs) =>
    given(manager, { ...mine, rivals: [theirs] })
      .expectRefused(offers(1, [6], [{ cash: 300 }]), 'ITEM_NOT_TRADABLE')
      .expectRefused(offers(1, [1], [11]), 'ITEM_NOT_TRADABLE'),
  )

  it('MGR-R15 an empty plot leaves a built group, whose buildings stay', () =>
    given(manager, { owns: [1], built: { 2: 1, 4: 1 } })
      .when(offers(1, [1], [{ cash: 300 }]), accepts(1))
      .expectDeed(1, { owner: 1 })
      .expectDeed(2, { owner: 0, level: 1 })
      .expectTargets('build', []))

  it('MGR-R28 the tradable items are empty unmortgaged plots and release cards', () => {
    const rival = { owns: [6], cards: ['notice.release'] }
    const game = given(manager, { owns: [1], mortgaged: [2], built: { 4: 1 }, rivals: [rival] })
    const tradable = game.legal('offer').offer.tradable()
    expect(tradable.map(({ seat, item }) => `${seat} ${item}`)).toEqual([
      '0 cell-1',
      '1 cell-6',
      '1 release-1',
    ])
  })
})
