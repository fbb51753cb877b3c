import { describe, it } from 'vitest'
import { does, timesOut } from '../../../support/scenario.js'
import { landed } from './setup.js'

describe('the Casino', () => {
  it('COS-18 COS-R11 the seat and the first roll are compulsory', () =>
    landed(7, { dice: [1] }).expectEvents(
      { from: 0, to: 'bank', amount: 50 },
      { type: 'rolled' },
      { sector: 1 },
    ))

  it.each([
    [1, 100],
    [2, -150],
    [3, 150],
    [4, -50],
    [5, 50],
    [6, 200],
  ])('COS-19 COS-20 COS-21 COS-22 sector %i is worth %i, and rolls again if it is even', (die, amount) =>
    landed(7, { dice: [die] })
      .expect({ cash: 2_950 + amount })
      .expectAsked(die % 2 === 0 ? [0, 'casino'] : [1, 'turn']),
  )

  it.each([
    [1, 150],
    [2, -300],
    [3, 400],
    [4, -100],
    [5, 500],
    [6, 200],
  ])('COS-23 COS-R12 a free second roll of %i is worth %i, and is the last', (die, amount) =>
    landed(7, { dice: [6] })
      .when(does('spin', { dice: [die] }))
      .expectEvents({ sector: 6 + die })
      .expect({ cash: 3_150 + amount })
      .expectAsked([1, 'turn']),
  )

  it('COS-R12 the player may stop, and does by default', () =>
    landed(7, { dice: [2] })
      .when(timesOut())
      .expect({ cash: 2_800 })
      .expectAsked([1, 'turn']))

  it('COS-R12 a starred loss is settled before the second roll is offered', () =>
    landed(7, { cash: 50, owns: [22], dice: [2] })
      .expectAsked([0, 'debt'])
      .when(timesOut())
      .expectAsked([0, 'casino']))

  it('COS-R11 the seat is a debt, and the roll waits for it', () =>
    landed(7, { cash: 0, owns: [1] })
      .expectAsked([0, 'debt'])
      .when(timesOut(0, [3]))
      .expect({ cash: 200 }))

  it('COS-R11 a player who cannot pay for the seat is bankrupt, and does not roll', () =>
    landed(7, { cash: 49 }).expect({ cash: 1_000, position: 0 }).expectAsked([1, 'turn']))

  it('COS-R11 COS-R28 a player ruined by a starred sector gets no second roll', () =>
    landed(7, { cash: 100, dice: [2] })
      .expect({ cash: 1_000, position: 0 })
      .expectAsked([1, 'turn']))

  it('COS-R25 a player whose last 50 went on the seat plays the visit out', () =>
    landed(7, { cash: 100, dice: [4] })
      .expect({ cash: 0 })
      .when(does('spin', { dice: [5] }))
      .expect({ cash: 500, hasBorrowed: false }))
})
