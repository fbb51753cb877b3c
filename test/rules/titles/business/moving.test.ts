import { describe, expect, it } from 'vitest'
import { chanceDeck } from '../../../../src/rules/titles/business/decks.js'
import { business } from '../../../../src/rules/titles/business/index.js'
import { does, given, rolls, timesOut } from '../../../support/scenario.js'
import { drawsChance, game, landsOn } from './setup.js'

describe('setting up', () => {
  it('BIZ-01 seats two to six', () => {
    expect(business.seats).toEqual({ min: 2, max: 6 })
    expect(game({ seats: 6 }).state.order).toHaveLength(6)
  })

  it('BIZ-02 BIZ-03 gives everyone 100,000 roubles and no dollars, on Start', () => {
    const started = given(business, { seats: 3 })
    for (const seat of [0, 1, 2]) started.expect({ cash: 100_000, position: 0 }, seat)
    expect(started.view().players.map((player) => player.dollars)).toEqual([0, 0, 0])
  })
})

describe('a turn', () => {
  it('BIZ-04 moves by two dice', () => {
    game().when(rolls(3, 6)).expect({ position: 9 })
  })

  it('BIZ-05 C2 ends after a double like any other', () => {
    game({ owns: [4] })
      .when(rolls(2, 2))
      .expect({ position: 4 })
      .expectAsked([1, 'turn'])
  })

  it('BIZ-06 leaves the token free to move on, whatever the cell or the card', () => {
    const visits = [
      ...Array.from({ length: 40 }, (_, cell) => landsOn(cell, { insured: true })),
      ...chanceDeck.faces.map(([{ name }]) => drawsChance(name, { dice: name === 'audit' ? [1] : [] })),
    ]
    for (const visit of visits) {
      while (visit.state.round === 1)
        visit.when(timesOut(undefined, visit.question().kind === 'turn' ? [1, 3] : []))
      const from = visit.state.players[0].position
      const { events } = visit.with((state) => (state.decks.chance = [])).when(rolls(1, 2))
      expect(events).toContainEqual({ type: 'moved', seat: 0, from, to: (from + 3) % 40 })
    }
  })

  it('BIZ-R1 runs: own affairs, the roll, the cell, the offer of insurance, and then ends by itself', () => {
    const played = game({ position: 8, owns: [1, 2, 4], built: { 1: 1 }, mortgaged: [6] })
    expect(played.kinds().sort()).toEqual(['build', 'mortgage', 'offer', 'redeem', 'roll', 'sellBuilding'])
    played.when(rolls(1, 2)).expectAsked([0, 'purchase'])
    played.when(does('buy')).expectAsked([0, 'insuranceOffer'])
    played.when(does('decline')).expectAsked([1, 'turn'])
  })
})

describe('a lap', () => {
  const options = { lapBonus: true }

  it('BIZ-07 pays nothing by default', () => {
    landsOn(1).expect({ laps: 1, cash: 100_000 })
  })

  it.each([0, 1])('BIZ-08 BIZ-R2 pays 15,000 with the bonus, ending on cell %i', (cell) => {
    landsOn(cell, { options }).expect({ laps: 1, cash: 115_000 })
  })

  it('BIZ-R2 is not completed again by leaving Start', () => {
    game({ options }).when(rolls(1, 3)).expect({ laps: 0, cash: 100_000 })
  })

  it('BIZ-R2 is paid before the cell acts', () => {
    landsOn(1, { options, cash: 0, rivals: [{ owns: [1] }] }).expect({ cash: 14_800, eliminated: false })
  })

  it('BIZ-R2 BIZ-R16 is completed once by the card to Start', () => {
    drawsChance('advance-to-0', { options }).expect({ position: 0, laps: 1, cash: 115_000 })
  })
})
