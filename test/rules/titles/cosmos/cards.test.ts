import { describe, expect, it } from 'vitest'
import { cosmos } from '../../../../src/rules/titles/cosmos/index.js'
import { does, given, offers, resigns, rolls, timesOut } from '../../../support/scenario.js'
import { borrower, drew } from './setup.js'

describe('drawing', () => {
  it.each([
    ['fortune', 3],
    ['astrologer', 24],
  ])('COS-38 COS-39 the top %s card is carried out, and goes under its deck', (deck, on) => {
    const card = `${deck}.pay-300`
    const { state } = drew(card, { on }).expect({ cash: 2_700 })
    expect(state.decks[deck].indexOf(card)).toBe(14)
  })

  it('COS-R18 the cards of one chain go under in the order drawn', () => {
    const top = ['astrologer.nearest-fortune', 'fortune.receive-150']
    const { state } = drew('fortune.nearest-astrologer', { top }).expect({ position: 27, cash: 3_150 })
    expect(state.decks.fortune.slice(-2)).toEqual(['fortune.nearest-astrologer', 'fortune.receive-150'])
  })
})

describe('move cards', () => {
  it('COS-R18 the card to Start pays 250 and no more', () =>
    drew('fortune.advance-to-0', { options: { passStartPays: true } }).expect({
      position: 0,
      cash: 3_250,
      laps: 1,
    }))

  it('COS-R18 COS-R4 the nearest cell is the next ahead, and Start counts on the way', () =>
    drew('fortune.nearest-agency', { on: 17, options: { passStartPays: true } })
      .expect({ position: 2, cash: 3_250, laps: 1 })
      .expectAsked([0, 'insurance']))

  it('COS-R19 the 200 comes first, and pays the rent of the next planet', () =>
    drew('astrologer.nearest-planet', { cash: 0, rivals: [{ owns: [11] }] }).expect({
      position: 11,
      cash: 80,
      hasBorrowed: false,
    }))

  it('COS-R20 the free seat still has to roll, and may lose', () =>
    drew('astrologer.free-seat', { dice: [2] })
      .expect({ position: 7, cash: 2_850, laps: 1 })
      .expectAsked([0, 'casino']))

  it('COS-R20 COS-R29 the seat is still free after a loan falls due on the way', () =>
    drew('astrologer.free-seat', { cash: 1_000, owns: [22], ...borrower(1) })
      .expectAsked([0, 'debt'])
      .when(timesOut(0, [1]))
      .expect({ cash: 600, loan: null }))

  it('COS-R20 free insurance is full, replaces a policy, and asks nothing', () =>
    drew('astrologer.free-policy', { policy: 'half' })
      .expect({ position: 15, cash: 3_000, policy: 'full' })
      .expectAsked([1, 'turn']))
})

describe('money cards', () => {
  it.each([
    ['100', 1_000, 100],
    ['200', 1_000, 200],
    ['400', 1_000, 400],
    ['400', 130, 130],
    ['all', 1_000, 1_000],
    ['all', 0, 0],
  ])('COS-29 COS-R21 gold card %s with a hoard of %i pays %i', (name, hoard, taken) => {
    const game = given(cosmos, { position: 9, top: [`astrologer.gold-${name}`] })
      .with((state) => (state.pots.amazons = hoard))
      .when(rolls(1))
      .expect({ position: 10, cash: 3_000 + taken })
    expect(game.view().hoard).toBe(hoard - taken)
    expect(game.state.decks.astrologer).toHaveLength(15)
  })

  it('COS-R22 the bank pays bonuses and takes expenses', () => {
    drew('fortune.receive-300').expectEvents({ from: 'bank', to: 0, amount: 300 })
    drew('astrologer.pay-150').expectEvents({ from: 0, to: 'bank', amount: 150 })
  })

  it('COS-R22 each opponent pays 50, in order', () =>
    drew('fortune.collect-50', { seats: 3 })
      .expectEvents({ from: 1, to: 0, amount: 50 }, { from: 2, to: 0, amount: 50 })
      .expect({ cash: 2_600 }))

  it('C1 collecting with one player out, one short of cash and one ruined', () => {
    const rivals = [{}, { cash: 10, owns: [1, 22] }, { cash: 30, hasBorrowed: true }]
    const game = given(cosmos, { position: 11, top: ['fortune.collect-50'], rivals })
      .when(resigns(1))
      .when(rolls(1))
      .expect({ cash: 2_580 })
      .expect({ cash: 60 }, 2)
      .expectAsked([2, 'turn'])
    expect(game.events.filter(({ type }) => type === 'eliminated')).toEqual([{ type: 'eliminated', seat: 3 }])
  })
})

describe('turn cards', () => {
  it.each(['fortune', 'astrologer'])('COS-R23 the %s card skips exactly one turn', (deck) =>
    drew(`${deck}.miss-turn`, { rivals: [{ owns: [1, 4] }] })
      .when(rolls(1))
      .expectEvents({ type: 'turnMissed', seat: 0 })
      .expectAsked([1, 'turn'])
      .when(rolls(3))
      .expectAsked([0, 'turn']),
  )

  it('COS-R23 an extra turn starts at once with sales, in the same round', () => {
    const game = drew('astrologer.extra-turn', { owns: [11] }).expectNoEvent({ type: 'turnStarted' })
    expect(game.kinds(0)).toEqual(['roll', 'sell', 'offer'])
    game.when(rolls(1)).expectEvents({ type: 'turnStarted', seat: 1, round: 1 })
  })

  it('COS-R23 an extra turn brings no more offers', () => {
    const haggle = [offers(1, [1], [{ cash: 900 }]), does('refuse', { seat: 1 })]
    const game = given(cosmos, { position: 9, owns: [1], top: ['astrologer.extra-turn'] })
    expect(game.when(...haggle, ...haggle, ...haggle, rolls(1)).kinds(0)).toEqual(['roll', 'sell'])
  })
})
