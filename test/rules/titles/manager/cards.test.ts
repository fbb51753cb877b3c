import { describe, expect, it } from 'vitest'
import { manager } from '../../../../src/rules/titles/manager/index.js'
import { does, given, offers, resigns, rolls, timesOut } from '../../../support/scenario.js'
import { accepts, draws, landsOn, payments, rests, sells } from './moves.js'

const odessa = { edition: 'odessa' }

describe('drawing', () => {
  it.each([
    ['surprise', 5, 19_000],
    ['notice', 8, 30_000],
  ])('MGR-25 MGR-26 the top %s card is carried out, and goes to the bottom', (deck, cell, cash) => {
    const game = given(manager, { top: ['surprise.pay-1000', 'notice.receive-10000'] })
    const before = structuredClone(game.state.decks)
    const [top, ...others] = before[deck]
    game.when(landsOn(cell)).expect({ cash })
    expect(game.state.decks).toEqual({ ...before, [deck]: [...others, top] })
  })

  it('MGR-27 a release card stays with its drawer, outside the deck', () => {
    const game = given(manager)
      .when(draws('notice.release'), rests, rests)
      .expect({ cards: ['notice.release'] })
    expect(game.state.decks.notice).not.toContain('notice.release')
  })

  it('MGR-R18 “draw a Surprise” carries one out from the Notice cell', () => {
    const game = given(manager, { top: ['surprise.forward-2'] }).when(draws('notice.draw-surprise', 18))
    game.expectEvents({ type: 'moved', from: 18, to: 20 }).expect({ position: 20 })
    expect(game.state.decks.notice.at(-1)).toBe('notice.draw-surprise')
    expect(game.state.decks.surprise.at(-1)).toBe('surprise.forward-2')
  })

  it('MGR-R18 the cards of one chain go under their decks in the order drawn', () => {
    const top = ['surprise.forward-2', 'notice.draw-surprise', 'surprise.pay-1500']
    const game = given(manager, { top }).when(landsOn(35)).expect({ position: 37, cash: 18_500 })
    expect(game.state.decks.surprise.slice(-2)).toEqual(['surprise.forward-2', 'surprise.pay-1500'])
  })
})

describe('move cards', () => {
  it.each([
    ['“advance” to a cell ahead pays nothing', 'surprise.advance-to-24', 15, 24, 0],
    ['“advance” to a cell behind goes round by Start', 'surprise.advance-to-12', 15, 12, 1],
    ['“advance” to Start pays once', 'notice.advance-to-0', 18, 0, 1],
    ['“go back” goes backwards', 'surprise.back-to-27', 35, 27, 0],
    ['“go back” across Start neither pays nor costs', 'surprise.back-to-27', 5, 27, 0],
    ['“2 forward” counts from the card cell', 'notice.forward-2', 18, 20, 0],
    ['“3 back” counts from the card cell', 'surprise.back-3', 15, 12, 0],
  ])('MGR-R17 MGR-R3 %s', (_rule, card, from, position, laps) =>
    given(manager)
      .when(draws(card, from))
      .expect({ position, laps, cash: 20_000 + laps * 2_000 }),
  )

  it('MGR-R3 after going back across Start, the next crossing pays as usual', () =>
    given(manager, { owns: [27, 38] })
      .when(draws('surprise.back-to-27', 5), rests, rolls(5, 6), rests, rolls(2, 4))
      .expect({ position: 4, cash: 22_000, laps: 1 }))

  it('MGR-R17 a card move onto the Exchange is a visit', () =>
    given(manager).when(draws('notice.forward-2', 8)).expect({ position: 10, held: null }))

  it('MGR-R17 a card move onto Broker sends the player to the Exchange', () =>
    given(manager)
      .when(draws('notice.forward-2', 28))
      .expect({ position: 10, held: { attempts: 0 } }))
})

describe('money cards', () => {
  it('MGR-R19 the bank pays and is paid', () => {
    const game = given(manager).when(draws('notice.receive-5000'), draws('surprise.pay-1500'))
    expect(payments(game)).toEqual([
      ['bank', 0, 5_000],
      [1, 'bank', 1_500],
    ])
  })

  it('MGR-R19 C1 “from each opponent” skips who is out, raises a shortfall, and the bank covers a ruin', () => {
    const rivals = [{}, { cash: 2_000, owns: [1] }, { cash: 1_000, owns: [2] }, {}]
    const game = given(manager, { options: odessa, rivals })
      .when(resigns(1))
      .when(draws('surprise.collect-5000'))
    expect(payments(game)).toEqual([
      ['bank', 2, 3_000],
      [2, 0, 5_000],
      [3, 'bank', 1_000],
      ['bank', 0, 5_000],
      [4, 0, 5_000],
    ])
    expect(game.events.filter(({ type }) => type === 'eliminated')).toEqual([{ type: 'eliminated', seat: 3 }])
    expect(game.state.players.map(({ cash }) => cash)).toEqual([215_000, 0, 0, 0, 195_000])
  })

  it.each([
    ['leningrad', 'notice.repairs-5000-10000', 7 * 5_000 + 10_000],
    ['odessa', 'notice.repairs-2000-5000', 7 * 2_000 + 5_000],
  ])(
    'MGR-R20 in %s, repairs count all the drawer’s plots, and an enterprise as no branches',
    (edition, card, sum) => {
      const built = { 1: 4, 2: 3, 4: 3, 6: 1 }
      const game = given(manager, {
        options: { edition },
        cash: 90_000,
        built,
        rivals: [{ built: { 11: 1 } }],
      })
      expect(payments(game.when(draws(card)))).toEqual([[0, 'bank', sum]])
    },
  )

  it('MGR-R20 selling buildings to pay for repairs does not lower the bill', () =>
    given(manager, { cash: 10_000, built: { 1: 1, 2: 1, 4: 1 } })
      .when(draws('notice.repairs-5000-10000'), sells(1), sells(2))
      .expectEvents({ type: 'paid', from: 0, to: 'bank', amount: 15_000 })
      .expect({ cash: 0 }))
})

describe('release cards', () => {
  const cards = ['notice.release', 'surprise.release']

  it('MGR-R21 several may be held; the one held longest is used first, and returns to its own deck', () => {
    const game = given(manager)
      .when(draws('notice.release'), rests, draws('surprise.release'), rests, landsOn(30), rests)
      .expect({ cards })
      .when(does('useCard'))
      .expect({ cards: ['surprise.release'] })
    expect(game.state.decks.notice.at(-1)).toBe('notice.release')
  })

  it('MGR-R21 the one held longest is traded first, whichever is named', () =>
    given(manager, { cards })
      .when(offers(1, ['release-2'], [{ cash: 100 }]), accepts(1))
      .expect({ cards: ['surprise.release'] })
      .expect({ cards: ['notice.release'] }, 1))

  it('MGR-R21 a card is not used by a timeout, even on the third attempt', () =>
    given(manager, { cards, position: 10, held: { attempts: 2 } })
      .when(timesOut(0, [4, 6]))
      .expect({ cards, cash: 19_500 }))

  it('MGR-R21 the bank does not buy a card, even to save its holder', () => {
    const game = given(manager, { cards, cash: 19_999 })
    expect(game.kinds()).toEqual(['roll', 'offer'])
    game.when(landsOn(22)).expect({ eliminated: true })
  })

  it('C8 decks and hands hold the same cards as one is drawn, traded, used and lost in a ruin', () => {
    const game = given(manager, { seats: 3, cash: 1_000 })
    const allCards = ({ decks, players }) =>
      [...Object.values(decks), ...players.map(({ cards }) => cards)].flat().sort()
    const original = allCards(game.state)
    const story = [
      [draws('notice.release'), landsOn(30), rests],
      [offers(1, ['release-1'], [{ cash: 100 }]), accepts(1), draws('surprise.release')],
      [does('useCard'), rests, rests],
      [landsOn(22)],
    ]
    for (const move of story.flat()) expect(allCards(game.when(move).state)).toEqual(original)
    game.expect({ eliminated: true, cards: [] })
  })
})
