import { describe, expect, it } from 'vitest'
import { manager } from '../../../../src/rules/titles/manager/index.js'
import { bids, does, given, offers, passes, rolls } from '../../../support/scenario.js'
import { accepts, builds, declines, draws, landsOn, mortgages, redeems, rests, sells } from './moves.js'

const held = (attempts, rest = {}) => given(manager, { position: 10, held: { attempts }, ...rest })

describe('going to the Exchange', () => {
  it.each([
    ['MGR-33 MGR-35 Broker', landsOn(30)],
    ['MGR-34 MGR-35 a card', draws('surprise.to-exchange', 35)],
  ])('%s puts the player straight on the Exchange, and Start pays nothing', (_cause, move) =>
    given(manager)
      .when(move)
      .expect({ position: 10, held: { attempts: 0 }, cash: 20_000, laps: 0 }),
  )

  it('MGR-36 an ordinary move onto the Exchange is a visit', () =>
    given(manager).when(rolls(4, 6), rests, rolls(4, 6)).expect({ position: 20, held: null, cash: 20_000 }))
})

describe('leaving the Exchange', () => {
  it('MGR-37 MGR-R22 the three attempts begin on the next turn, one in each', () =>
    given(manager)
      .when(landsOn(30))
      .expectAsked([1, 'turn'])
      .when(rests, rolls(4, 6))
      .expectAsked([1, 'turn'])
      .when(rests, rolls(4, 6))
      .expect({ position: 10, held: { attempts: 2 }, cash: 20_000 })
      .when(rests, rolls(4, 6))
      .expect({ position: 20, held: null }))

  it.each([0, 1, 2])(
    'MGR-37 MGR-R22 after %i failures a double frees the player, who moves by it and rolls no more',
    (attempts) =>
      held(attempts)
        .when(rolls(5, 5))
        .expect({ position: 20, held: null, cash: 20_000 })
        .expectAsked([1, 'turn']),
  )

  describe.each([0, 1, 2])('after %i failures', (attempts) => {
    it.each([
      ['MGR-38 MGR-R23 a release card', 'useCard', { cash: 20_000, cards: [] }],
      ['MGR-39 MGR-R23 paying 500', 'payFee', { cash: 19_500, cards: ['notice.release'] }],
    ])('%s gives a normal turn, in which a double rolls again', (_way, kind, after) =>
      held(attempts, { cards: ['notice.release'] })
        .when(does(kind))
        .expect({ position: 10, held: null, ...after })
        .when(rolls(5, 5))
        .expectAsked([0, 'turn']),
    )
  })

  it('MGR-38 MGR-39 without a card or the 500, the player can only roll', () => {
    expect(held(0, { cash: 499 }).kinds()).toEqual(['roll'])
  })

  it('MGR-40 the third failed attempt costs 500 and moves by that roll', () =>
    held(2, { cash: 3_000 }).when(rolls(4, 6)).expect({ cash: 2_500, position: 20, held: null }))

  it('MGR-R24 C3 a fee that cash does not cover is a debt, and the move by the same roll waits for it', () =>
    held(2, { cash: 0, owns: [1] })
      .when(rolls(1, 2))
      .expectAsked([0, 'debt'])
      .expect({ position: 10 })
      .when(mortgages(1))
      .expectEvents({ type: 'paid', from: 0, to: 'bank', amount: 500 }, { type: 'moved', from: 10, to: 13 })
      .expect({ cash: 22_000, held: null }))

  it('MGR-R24 C3 a player ruined by the fee does not move, not even onto Gift', () =>
    held(2, { cash: 499, seats: 3 })
      .when(rolls(1, 2))
      .expect({ eliminated: true, position: 10, cash: 0 })
      .expectAsked([1, 'turn']))
})

describe('a held player', () => {
  const stillHeld = { held: { attempts: 0 } }

  it('MGR-41 collects rent', () =>
    given(manager, { rivals: [{ position: 10, ...stillHeld, owns: [6] }] })
      .when(landsOn(6))
      .expect({ cash: 20_700 }, 1))

  it('MGR-42 may build', () =>
    held(0, { owns: [1, 2, 4] })
      .when(builds(1))
      .expectDeed(1, { level: 1 })
      .expect(stillHeld))

  it('MGR-43 MGR-R25 may buy at auction', () =>
    given(manager, { rivals: [{ position: 10, ...stillHeld }] })
      .when(landsOn(6), declines, passes(0), bids(1, 500))
      .expectDeed(6, { owner: 1 }))

  it('MGR-44 MGR-R25 may sell buildings, mortgage and redeem', () =>
    held(0, { built: { 1: 1 }, mortgaged: [2] })
      .when(sells(1), mortgages(1), redeems(2))
      .expect({ cash: 22_000, ...stillHeld }))

  it('MGR-43 MGR-R25 may make and accept deals', () =>
    held(0, { rivals: [{ position: 10, ...stillHeld, owns: [6] }] })
      .when(offers(1, [{ cash: 1_000 }], [6]), accepts(1))
      .expectDeed(6, { owner: 0 }))
})
