import { describe, expect, it } from 'vitest'
import { manager } from '../../../src/rules/titles/manager/index.js'
import { given, rolls } from '../../support/scenario.js'
import * as business from '../titles/business/setup.js'
import * as cosmos from '../titles/cosmos/setup.js'
import * as empire from '../titles/empire/given.js'
import { BUY, DECLINE, on, ordered, ROLL } from './observe.js'

describe('Manager', () => {
  it.each([
    [{}, { kind: 'payFee' }],
    [{ reserve: 1_000_000 }, ROLL],
    [{ leaveExchange: 'never' }, ROLL],
    [{ leaveExchange: 'ask' }, undefined],
  ])('on the Exchange, %j answers %j', (limits, answer) => {
    expect(ordered(given(manager, { position: 10, held: { attempts: 0 } }), limits)).toEqual(answer)
  })

  it('asks nothing about the Exchange away from it', () => {
    expect(ordered(given(manager), { leaveExchange: 'ask' })).toEqual(ROLL)
  })
})

describe('Cosmos 2000', () => {
  const FULL = { kind: 'insure', target: 'full' }

  it.each([
    [{}, BUY],
    [{ pricePercent: 99 }, DECLINE],
    [{ reserve: 2_700 }, DECLINE],
    [{ bankPlanets: 'never' }, DECLINE],
    [{ bankPlanets: 'ask' }, undefined],
    [{ askAbout: [5] }, undefined],
  ])('on a bank planet, %j answers %j', (limits, answer) => {
    expect(ordered(cosmos.landedOnBankPlanet(5), limits)).toEqual(answer)
  })

  it('C50 a ceiling for a bank planet covers the markup too', () => {
    const game = cosmos.landedOnBankPlanet(5)
    const { sum } = game.question()
    expect(ordered(game, { cells: [{ cell: 5, ceiling: sum }] })).toEqual(BUY)
    expect(ordered(game, { cells: [{ cell: 5, ceiling: sum - 1 }] })).toEqual(DECLINE)
  })

  it('C50 takes no second roll at the Casino that could lose the reserve', () => {
    const game = cosmos.landed(7, { dice: [6] })
    const { cash } = game.state.players[0]
    expect(ordered(game, { reserve: cash - 300 })).toEqual({ kind: 'spin' })
    expect(ordered(game, { reserve: cash - 299 })).toEqual(DECLINE)
  })

  it.each([
    [{}, FULL],
    [{ insurance: 'half' }, { kind: 'insure', target: 'half' }],
    [{ insurance: 'full', reserve: 2_750 }, FULL],
    [{ insurance: 'full', reserve: 2_751 }, DECLINE],
    [{ reserve: 3_000 }, DECLINE],
    [{ insurance: 'never' }, DECLINE],
    [{ insurance: 'ask' }, undefined],
  ])('at the agency before the Pirates, %j answers %j', (limits, answer) => {
    expect(ordered(cosmos.landed(2), limits)).toEqual(answer)
  })

  it('buys no full policy that would end before the Pirates', () => {
    expect(ordered(cosmos.landed(15))).toEqual(FULL)
    expect(ordered(cosmos.landed(15, { options: { insuranceEnds: 'passing' } }))).not.toEqual(FULL)
  })

  it.each([
    [{}, { kind: 'spin' }],
    [{ casino: 'never' }, DECLINE],
    [{ casino: 'ask' }, undefined],
  ])('on a starred sector, %j answers %j', (limits, answer) => {
    expect(ordered(cosmos.landed(7, { dice: [6] }), limits)).toEqual(answer)
  })
})

describe('Business', () => {
  it.each([
    [{}, undefined],
    [{ insurance: 'always' }, { kind: 'insure' }],
    [{ insurance: 'always', reserve: 99_001 }, DECLINE],
    [{ insurance: 'never' }, DECLINE],
  ])('past the Insurance Company, %j answers %j', (limits, answer) => {
    expect(ordered(business.landsOn(11, { owns: [11] }).expectAsked([0, 'insuranceOffer']), limits)).toEqual(
      answer,
    )
  })

  it.each([
    [{}, { kind: 'buyDollars', amount: 2_000 }],
    [{ reserve: 95_000 }, { kind: 'buyDollars', amount: 1_000 }],
    [{ dollars: 400 }, { kind: 'sellDollars', amount: 600 }],
    [{ dollars: 1_000 }, DECLINE],
    [{ currencyExchange: 'never' }, DECLINE],
    [{ currencyExchange: 'ask' }, undefined],
  ])('with $1,000 towards an enterprise of $3,000, %j answers %j', (limits, answer) => {
    expect(ordered(business.landsOn(20, { owns: [6, 7, 9], dollars: 1_000 }), limits)).toEqual(answer)
  })

  it('sells all dollars when there is no monopoly to spend them on', () => {
    expect(ordered(business.landsOn(20, { dollars: 700 }))).toEqual({ kind: 'sellDollars', amount: 700 })
  })
})

describe('Empire', () => {
  /** Sector III, whose exits are 10, 11, 15 and 16. */
  const inSubspace = (setting) => empire.inFlight({ position: 39, ...setting }).when(rolls(1, 2))

  it('leaves subspace for a planet that completes a system', () => {
    expect(ordered(inSubspace({ owns: [10, 13] }))).toEqual(on('exit', 11))
  })

  it('leaves subspace by the lowest freight when every exit is a rival’s', () => {
    expect(ordered(inSubspace({ rivals: [{ built: { 10: 2, 11: 2, 15: 1, 16: 2 } }] }))).toEqual(
      on('exit', 15),
    )
  })

  it('C52 does not leave subspace for a planet that the limits would decline', () => {
    expect(ordered(inSubspace({ owns: [10, 13] }), { cells: [{ cell: 11, ceiling: 0 }] })).not.toEqual(
      on('exit', 11),
    )
  })

  it.each([{ reserve: 3_000 }, { pricePercent: 99 }, { cells: [{ cell: 11, ceiling: 0 }] }])(
    'C52 asks instead of declining by %j, which could bring a fine',
    (limits) => {
      expect(ordered(empire.landedOn(11))).toEqual(BUY)
      expect(ordered(empire.landedOn(11), limits)).toBeUndefined()
    },
  )

  it('C52 asks a player who could buy by mortgaging, and not one who could not', () => {
    expect(ordered(empire.landedOn(11, { cash: 100, owns: [19] }))).toBeUndefined()
    expect(ordered(empire.landedOn(11, { cash: 0, owns: [5] }))).toEqual(DECLINE)
  })

  it('C52 declines when the Coin would cancel the fine', () => {
    const game = empire
      .landedOn(11)
      .with(({ players }) => Object.assign(players[0], { cards: ['coin'], coinUses: 1 }))
    expect(ordered(game, { reserve: 3_000 })).toEqual(DECLINE)
  })

  it('seizes what completes a system rather than the dearest object', () => {
    const game = empire.drew('contact.seize', { owns: [5, 7], rivals: [{ owns: [8, 19] }] })
    expect(ordered(game)).toEqual(on('take', 8))
    expect(ordered(game, { pickSeizure: false })).toBeUndefined()
  })

  it('leaves the exit to a player who wants to pick it', () => {
    expect(ordered(inSubspace({}), { pickExit: false })).toBeUndefined()
  })
})
