import { describe, expect, it } from 'vitest'
import { viewEvent } from '../../../../src/rules/engine/view.js'
import { manager } from '../../../../src/rules/titles/manager/index.js'
import { visibleTo } from '../../../support/laws.js'
import { bids, given, offers, passes } from '../../../support/scenario.js'
import { declines, draws, landsOn, rests } from '../manager/moves.js'

const seenBy = (seat, events, gameOver = false) =>
  events.map((event) => viewEvent(manager, event, { seat, gameOver }))

/** All that a viewer is shown at setup and after each move. */
function history(game, viewer, moves) {
  const snapshot = ({ match, events }) => [
    visibleTo(match, viewer),
    seenBy(viewer, events),
    match.position.agenda.open,
  ]
  return [snapshot(game), ...moves.map((move) => snapshot(game.when(move)))]
}

describe('secrets', () => {
  it('ALL-02 cash, deeds, kept cards and offers look the same to a spectator as to their owner', () => {
    const game = given(manager, { cash: 777, mortgaged: [1], owns: [2], cards: ['notice.release'] })
    game.when(offers(1, [2], [{ cash: 5 }]))
    const { seats, view, decisions } = visibleTo(game.match, null)
    expect(view).toEqual(game.view(0))
    expect([seats[0].cash, view.players[0].releaseCards]).toEqual([777, 1])
    expect(view.deeds[0]).toMatchObject({ cell: 1, owner: 0, mortgaged: true })
    expect(decisions[1].offer).toMatchObject({ from: 0, take: { cash: 5 } })
  })

  it('ALL-02 a shuffle is shown without its order until the game is over', () => {
    const shuffles = given(manager).events.filter(({ type }) => type === 'shuffled')
    for (const viewer of [0, null]) {
      expect(seenBy(viewer, shuffles)).toEqual(
        ['surprise', 'notice'].map((deck) => ({ type: 'shuffled', deck })),
      )
    }
    expect(seenBy(null, shuffles, true).map(({ cards }) => cards.length)).toEqual([48, 48])
  })

  it.each([0, 1, null])(
    'ALL-02 C12 games that differ in undrawn cards look the same to viewer %s',
    (viewer) => {
      const moves = [draws('notice.pay-1000'), draws('surprise.release'), rests]
      const reversed = given(manager).with(({ decks }) =>
        Object.values(decks).forEach((pile) => pile.reverse()),
      )
      expect(history(reversed, viewer, moves)).toEqual(history(given(manager), viewer, moves))
    },
  )

  it.each([0, 2, null])(
    'ALL-08 ALL-21 C12 a losing ceiling looks like a pass to viewer %s, even after the close',
    (viewer) => {
      const after = (answer) =>
        history(given(manager, { seats: 3 }), viewer, [
          landsOn(6),
          declines,
          answer,
          bids(2, 5_000),
          bids(0, 9_000),
        ])
      expect(after(bids(1, 3_000))).toEqual(after(passes(1)))
    },
  )

  it('ALL-21 a ceiling that nobody can beat spares nobody the question', () =>
    given(manager, { rivals: [{ cash: 90_000 }, {}] })
      .when(landsOn(6), declines, bids(1, 90_000))
      .expectAsked([2, 'auction'], [0, 'auction']))

  it('ALL-08 a ceiling is shown to its bidder, and to all once the game is over', () => {
    const game = given(manager).when(landsOn(6), declines).when(bids(1, 3_000))
    const revealed = [{ type: 'bidSealed', seat: 1, ceiling: 3_000 }]
    expect(game.view(1).auction.bidders).toContainEqual({ seat: 1, done: true, bid: 3_000 })
    expect(seenBy(1, game.events)).toEqual(revealed)
    expect(seenBy(0, game.events, true)).toEqual(revealed)
  })
})
