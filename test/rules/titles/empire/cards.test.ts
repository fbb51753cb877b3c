import { describe, expect, it } from 'vitest'
import { does, passes, resigns, rolls, stack, timesOut } from '../../../support/scenario.js'
import { cardsDrawn, drew, inFlight, inZone, landedOn } from './given.js'

it.each([
  ['x-factor.receive-200', 3_200],
  ['x-factor.pay-40', 2_960],
  ['x-factor.collect-20', 3_020],
  ['contact.receive-80', 3_080],
  ['contact.pay-150', 2_850],
])('EMP-33 %s leaves %i', (card, cash) => drew(card).expect({ cash }))

describe('the Zone', () => {
  it('EMP-34 gives three cards in a row', () =>
    expect(cardsDrawn(inZone([]))).toEqual(['zone.sabotage', 'zone.acceleration', 'zone.inertioid']))

  it('EMP-36 EMP-R23 each card and its cell are resolved before the next is drawn', () => {
    const game = inZone(['back-to-16', 'back-3', 'nearest-base']).expect({ position: 16 })
    expect(cardsDrawn(game)).toEqual(['zone.back-to-16'])
    game.when(does('buy')).expect({ position: 13 }).when(does('buy')).expect({ position: 14 })
  })

  it('EMP-R23 drawing goes on for a player who is to miss turns', () =>
    inZone(['to-anabiosis', 'forward-5']).expect({ position: 14, turnsToMiss: 3 }))

  it('EMP-R23 a card that leads back to it starts three new draws', () => {
    const cards = ['back-to-16', 'nearest-base', 'forward-5', 'sabotage', 'inertioid', 'acceleration']
    const top = cards.map((name) => `zone.${name}`)
    expect(cardsDrawn(landedOn(28, { top, owns: [16, 23] }))).toEqual(top)
  })

  it('EMP-R23 ALL-07 a roll causes ten draws at most', () => {
    const backToTheZone = ['zone.back-to-16', 'zone.nearest-base', 'zone.forward-5']
    const game = inFlight({ position: 25, owns: [16, 23] })
      .with((state) => (state.decks.zone = backToTheZone))
      .when(rolls(1, 2))
    expect(cardsDrawn(game.expectAsked([1, 'turn']))).toHaveLength(10)
  })

  it('ALL-07 Collapse is one of the ten', () => {
    const game = inFlight({ position: 34, top: ['x-factor.receive-20'] }).when(rolls(3, 4))
    expect(game.expect({ position: 17 }).match.position.agenda.chain).toBe(2)
  })

  it('EMP-R23 a bankrupt draws no more', () => {
    const game = inZone(['back-to-16'], { seats: 3, cash: 5, rivals: [{ owns: [16] }] })
    expect(cardsDrawn(game.expect({ eliminated: true }))).toEqual(['zone.back-to-16'])
  })

  it('EMP-R24 a card leads past Lem along the outer ring', () =>
    inZone(['advance-to-35', 'forward-5'], { owns: [35] }).expect({ position: 2, cash: 3_200 }))
})

describe('the Unspendable Coin', () => {
  const holding = { cards: ['contact.coin'], coinUses: 2 }
  const coinsInDeck = ({ state }) => state.decks.contact.filter((card) => card === 'contact.coin').length

  it('EMP-39 EMP-R27 C8 is kept, cancels two fines, and goes under its deck', () => {
    const game = drew('contact.coin', { rivals: [{ turnsToMiss: 3 }] })
    expect([coinsInDeck(game), game.view().players[0].coinUses]).toEqual([0, 2])
    game
      .with((state) => stack(state, ['x-factor.pay-50', 'contact.pay-150']))
      .when(rolls(4, 6), rolls(2, 3))
      .expect({ position: 36, cash: 3_000, cards: [] })
    expect([coinsInDeck(game), game.state.decks.contact.at(-1)]).toEqual([1, 'contact.coin'])
  })

  it('EMP-R27 cancels the fine for an unsold object', () =>
    landedOn(5, holding).when(does('decline'), passes(0), passes(1)).expect({ cash: 3_000, coinUses: 1 }))

  it('EMP-R27 is no help against freight, Mind Swap or another player', () => {
    landedOn(5, { ...holding, rivals: [{ owns: [5] }] }).expect({ cash: 2_990, coinUses: 2 })
    inFlight({ ...holding, position: 37, options: { innerCircle: 'loop' } })
      .when(rolls(2, 4))
      .expect({ cash: 2_850, coinUses: 2 })
    drew('contact.collect-10', { rivals: [holding] }).expect({ cash: 2_990, coinUses: 2 }, 1)
  })

  it('C8 returns to its deck when its holder leaves', () => {
    const game = inFlight({ ...holding, seats: 3 }).when(resigns(0))
    expect([coinsInDeck(game), game.view().players[0].coinUses]).toEqual([1, 0])
  })
})

describe('the left neighbour', () => {
  const rivals = [{ owns: [2, 14, 18, 35], mortgaged: [33], built: { 37: 1 } }, { owns: [32] }]

  it('EMP-R28 gives up, for nothing, any object that they could trade', () =>
    drew('x-factor.seize', { rivals })
      .expectAsked([0, 'seizure'])
      .expectTargets('take', [14, 18, 2])
      .when(does('take', { cell: 2 }))
      .expectDeed(2, { owner: 0 })
      .expectNoEvent({ type: 'paid' }))

  it('EMP-R28 by default the dearest, and the first on a tie', () =>
    drew('contact.seize', { rivals }).when(timesOut()).expectDeed(14, { owner: 0 }))

  it('EMP-R28 nobody is asked about one object, or none', () => {
    drew('contact.seize', { rivals: [{ owns: [4] }] })
      .expectDeed(4, { owner: 0 })
      .expectAsked([1, 'turn'])
    drew('contact.seize', { rivals: [{ mortgaged: [4] }] })
      .expectDeed(4, { owner: 1 })
      .expectAsked([1, 'turn'])
  })

  it('EMP-R28 if they resign meanwhile, the next neighbour gives', () =>
    drew('contact.seize', { rivals }).when(resigns(1)).expectDeed(32, { owner: 0 }))

  it.each([
    ['the fullest planet', { 0: 2, 2: 1, 35: 1, 37: 1 }, 0],
    ['the dearest of the fullest', { 5: 1, 7: 1, 8: 1 }, 8],
    ['the first of the dearest', { 5: 1, 7: 1, 8: 0 }, 5],
  ])('EMP-R29 loses a rocket from %s, with no refund', (_which, built, cell) =>
    inZone(['sabotage'], { rivals: [{ built }, { built: { 10: 4, 11: 4, 13: 4 } }] })
      .expectDeed(cell, { level: built[cell] - 1 })
      .expectNoEvent({ type: 'paid' }),
  )

  it('EMP-R29 loses nothing if they have no rockets', () =>
    inZone(['sabotage'], { rivals: [{ owns: [0, 2] }] }).expectNoEvent({ type: 'rocketDestroyed' }))
})
