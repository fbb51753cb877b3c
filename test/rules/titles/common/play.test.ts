import { describe, expect, it } from 'vitest'
import { safeDefault } from '../../../../src/rules/engine/decision.js'
import { Match } from '../../../../src/rules/engine/match.js'
import { viewEvent } from '../../../../src/rules/engine/view.js'
import { drawCard } from '../../../../src/rules/mechanics/cards/decks.js'
import { carryOutPlain } from '../../../../src/rules/mechanics/cards/effects.js'
import { halfDown, halfUp, pay } from '../../../../src/rules/mechanics/money.js'
import { advanceToNearest } from '../../../../src/rules/mechanics/track.js'
import { manager } from '../../../../src/rules/titles/manager/index.js'
import { editionOf } from '../../../../src/rules/titles/manager/state.js'
import { track } from '../../../../src/rules/titles/manager/track.js'
import { does, given, offers, resigns, rolls, timesOut } from '../../../support/scenario.js'
import { declines, draws, landsOn, mortgages, payments, redeems, rests, times } from '../manager/moves.js'
import { landingAlways } from './variants.js'

describe('the order of play', () => {
  it('ALL-01 is drawn at the start, and seats keep their numbers', () => {
    const reversing = { shuffle: (_deck, _k, cards) => cards.toReversed() }
    const { match } = Match.start(manager, 3, manager.options.parse({}), reversing)
    expect(match.state.order).toEqual([2, 1, 0])
    expect(match.state.players.map(({ seat }) => seat)).toEqual([0, 1, 2])
    expect(match.questions.map(({ seat }) => seat)).toEqual([2])
  })

  it('ALL-01 is followed round after round, skipping those who are out', () => {
    const game = given(manager, { seats: 4 }).with((state) => (state.order = [0, 3, 1, 2]))
    game.when(resigns(1), ...times(5, rests))
    expect(game.events.filter(({ type }) => type === 'turnStarted').map(({ seat }) => seat)).toEqual([
      3, 2, 0, 3, 2,
    ])
  })
})

describe('money and cells', () => {
  it('ALL-03 the bank never runs out', () => {
    const generous = landingAlways((context, { seat }) => pay(context, 'bank', seat, 10 ** 15, 'cell'))
    given(generous, { cash: 0 })
      .when(rests, rests, rests)
      .expect({ cash: 2 * 10 ** 15 })
  })

  it('ALL-03 any number of tokens share a cell', () => {
    const game = given(manager, { seats: 6 }).when(...times(6, rolls(4, 6)))
    expect(game.state.players.map(({ position }) => position)).toEqual([10, 10, 10, 10, 10, 10])
  })

  it('ALL-04 a half is rounded up when a player pays, and down when a player receives', () => {
    expect([halfUp(75), halfDown(75), halfUp(76), halfDown(76)]).toEqual([38, 37, 38, 38])
  })

  it('ALL-04 money moves in whole units only', () => {
    given(manager, { owns: [1] }).expectRefused(offers(1, [1], [{ cash: 0.5 }]), 'OFFER_CASH_INVALID')
    const fractional = landingAlways((context, { seat }) => pay(context, 'bank', seat, 0.5, 'cell'))
    expect(() => given(fractional).when(rests)).toThrow('cannot pay 0.5')
  })

  it('ALL-05 only the cell where a move ends acts, and its rent is charged unasked', () => {
    const game = given(manager, { rivals: [{ owns: [4, 9] }] }).when(rolls(4, 5))
    expect(payments(game)).toEqual([[0, 1, 1_200]])
    game.expectNoEvent({ type: 'cardDrawn' }).expectAsked([1, 'turn'])
  })

  it('ALL-05 a cell does not act again on a token that stands on it', () =>
    given(manager).when(landsOn(13), rests, rolls(3, 4)).expect({ position: 20, cash: 40_000 }))
})

describe('decks', () => {
  it('ALL-06 a deck cycles, and is never shuffled again', () => {
    const cards = ['notice.receive-1000', 'notice.pay-1000', 'notice.receive-5000']
    const game = given(manager).with((state) => (state.decks.notice = [...cards]))
    game.when(...times(6, landsOn(18))).expectNoEvent({ type: 'shuffled' })
    expect(game.events.filter(({ type }) => type === 'cardDrawn').map(({ card }) => card)).toEqual([
      ...cards,
      ...cards,
    ])
  })

  it('ALL-06 a drawn card is shown to all, and is compulsory', () => {
    const game = given(manager).when(draws('notice.pay-5000')).expect({ cash: 15_000 })
    const seen = game.events.map((event) => viewEvent(manager, event, { seat: null, gameOver: false }))
    expect(seen).toContainEqual({ type: 'cardDrawn', seat: 0, deck: 'notice', card: 'notice.pay-5000' })
  })

  it('ALL-06 C8 a kept card goes to the bottom when its holder leaves', () => {
    const game = given(manager, { seats: 3, cards: ['notice.release'] }).when(resigns(0))
    expect(game.state.decks.notice.indexOf('notice.release')).toBe(47)
  })

  it('ALL-06 an empty deck does nothing', () =>
    given(manager)
      .with((state) => (state.decks.notice = []))
      .when(landsOn(18))
      .expectNoEvent({ type: 'cardDrawn' })
      .expectAsked([1, 'turn']))
})

describe('moves by card', () => {
  it('ALL-07 the cell reached acts as on any landing', () => {
    given(manager, { cash: 23_000 }).when(draws('notice.advance-to-24')).expectAsked([0, 'purchase'])
    given(manager, { rivals: [{ owns: [12] }] })
      .when(draws('surprise.back-3'))
      .expect({ cash: 18_000 })
  })

  it('ALL-07 “nearest” is the next one ahead, however close the one behind', () => {
    const toNearest = landingAlways((context, { seat }) => {
      if (context.state.players[seat].position === 20)
        advanceToNearest(context, track, seat, (cell) => cell === 19 || cell === 8)
    })
    given(toNearest).when(rests).expect({ position: 8, laps: 1 })
  })

  it('ALL-07 one roll causes ten cards with their moves at most, and the next roll ten more', () => {
    const endless = landingAlways((context, { seat }) => {
      const card = drawCard(context, seat, editionOf(context.state).surprise)
      if (card) carryOutPlain(context, track, seat, card)
    })
    given(endless)
      .with((state) => (state.decks.surprise = ['surprise.forward-2']))
      .when(rolls(1, 1))
      .expect({ position: 2 + 20 })
      .when(rolls(1, 2))
      .expect({ position: (22 + 3 + 20) % 40 })
  })
})

describe('safe defaults', () => {
  it.each([
    ['a turn', [], 0, 'roll'],
    ['a purchase', [landsOn(6)], 0, 'decline'],
    ['an auction', [landsOn(6), declines], 1, 'pass'],
    ['an offer', [offers(1, [1], [{ cash: 1 }])], 1, 'refuse'],
    ['a debt', [landsOn(22)], 0, 'settle'],
    ['a turn at the Exchange', [landsOn(30), rests], 0, 'roll'],
  ])('ALL-19 %s has one', (_decision, moves, seat, kind) => {
    const game = given(manager, { cash: 19_000, owns: [1], cards: ['notice.release'] }).when(...moves)
    expect(safeDefault(game.question(seat))).toEqual({ kind })
  })

  it('ALL-19 `settle` raises the cash and pays, in one action', () =>
    given(manager, { cash: 15_000, owns: [1, 2, 6] })
      .when(landsOn(22), timesOut())
      .expect({ cash: 500 })
      .expectAsked([1, 'turn']))
})

describe('the limit on actions', () => {
  const dithering = (count) => times(count / 2, mortgages(1), redeems(1))

  it('ALL-20 after 200 actions a seat may only advance play, until its next turn', () => {
    const game = given(manager, { owns: [1] }).when(...dithering(200))
    expect(game.kinds()).toEqual(['roll'])
    expect(game.expectRefused(mortgages(1), 'ACTION_NOT_LEGAL').when(landsOn(6)).kinds()).toEqual([
      'buy',
      'decline',
    ])
    game.when(does('buy'), rests).expectTargets('mortgage', [1, 6])
  })

  it('ALL-20 a debt may still be settled by hand', () =>
    given(manager, { cash: 19_000, owns: [1, 2] })
      .when(...dithering(200), landsOn(22), mortgages(2))
      .expect({ cash: 2_000 }))
})
