import { expect, it } from 'vitest'
import { does, resigns, rolls, timesOut } from '../../../support/scenario.js'
import { CARD, CELL, drew, held, NEXT_TURN, sells } from './given.js'

const LAND = 'market.offer-countryLand-4000'
const GC = 'market.offer-GC-120'
const sellsShares = (amount) => does('sellShares', { target: 'shares-GC', amount })

it('RAT-43 a Market card is discarded even if it concerns nobody', () => {
  expect(drew(LAND).expectAsked(NEXT_TURN).state.discards.market).toEqual([LAND])
})

it('RAT-44 RAT-R27 an offer asks all holders on either ring at once, until each is done', () => {
  const rivals = [
    { owns: [CARD.swamp, CARD.field] },
    { owns: [CARD.hut] },
    { owns: ['chance.land-6-150'], position: 90 },
  ]
  const game = drew(LAND, { rivals }).expectAsked([1, 'marketOffer'], [3, 'marketOffer'])
  const [, other] = game.match.decisions
  game
    .when(sells('countryLand-2', 1))
    .expect({ cash: 40_070 }, 1)
    .expectAsked([1, 'marketOffer'], [3, 'marketOffer'])
  expect(game.match.decisions[1].openedAt).toBe(other.openedAt)
  game
    .when(timesOut(3))
    .expect({ assets: [{}] }, 3)
    .expectAsked([1, 'marketOffer'])
    .when(does('keep'))
    .expectAsked(NEXT_TURN)
})

it('RAT-R27 an offer states its card, its unit price and what each sale brings', () => {
  expect(drew(GC, { shares: [held('GC', 30, 1_000)] }).question()).toMatchObject({ card: GC, sum: 120 })
  expect(drew(LAND, { owns: [CARD.swamp] }).legal('sell')).toMatchObject({
    target: 'countryLand-1',
    card: CARD.swamp,
    cashDelta: 20_000,
    cashflowDelta: 0,
  })
})

it('RAT-R27 ALL-13 the offer outlives its drawer’s resignation', () => {
  drew(LAND, { owns: [CARD.swamp], rivals: [{}, { owns: [CARD.field] }] })
    .when(resigns(0))
    .expectAsked([2, 'marketOffer'])
    .when(sells('countryLand-2'))
    .expectAsked(NEXT_TURN)
})

it('RAT-45 sold cards are discarded, and sold shares struck out', () => {
  const game = drew('market.offer-house-25000', { owns: [CARD.dacha] })
    .when(sells('house-1'))
    .expect({ cash: 25_110, assets: [] })
    .expectAsked(NEXT_TURN)
  expect(game.state.discards.chance).toEqual([CARD.dacha])
  drew(GC, { shares: [held('GC', 30, 1_000), held('TO', 1, 10)] })
    .when(sells('shares-GC'))
    .expect({ cash: 3_710, shares: [held('TO', 1, 10)] })
})

it('RAT-R26 RAT-R28 part of a holding may be sold, which lowers its cost in proportion, rounded down', () => {
  drew(GC, { shares: [held('GC', 30, 1_000)] })
    .expectRefused(sellsShares(31), 'AMOUNT_OUT_OF_RANGE')
    .when(sellsShares(10))
    .expect({ cash: 1_310, shares: [held('GC', 20, 666)] })
    .expectAsked([0, 'marketOffer'])
})

it('RAT-37 RAT-R28 city land sells by the sotka, and only on its own offers', () => {
  const owns = [CARD.swamp, CARD.park]
  drew(LAND, { owns }).expectTargets('sell', ['countryLand-1'])
  drew('market.offer-cityLand-20000', { owns })
    .expectTargets('sell', ['cityLand-2'])
    .when(sells('cityLand-2'))
    .expect({ cash: 4_000_110 })
})

it('keeps sums above 2^31 exact', () => {
  drew(GC, { shares: [held('GC', 90_000_001, 9_000_000_100)] })
    .when(sellsShares(30_000_000))
    .expect({ cash: 3_600_000_110, shares: [held('GC', 60_000_001, 6_000_000_100)] })
})

it('RAT-46 RAT-R29 a bankrupt company’s shares are all sold unasked, even for nothing', () => {
  const shares = [held('TO', 100, 1_000), held('SCHGP', 10, 200)]
  drew('market.bankruptcy-TO-2', { rivals: [{ shares }] })
    .expect({ cash: 270, shares: [shares[1]] }, 1)
    .expectAsked(NEXT_TURN)
  drew('market.bankruptcy-SCHGP-0', { shares }).expect({ cash: 110, shares: [shares[0]] })
})

it('RAT-R29 a bankrupt company’s shares can be bought again', () => {
  drew('market.bankruptcy-TO-2', {
    rivals: [{ before: CELL.chance, cash: 200 }],
    top: ['market.bankruptcy-TO-2', 'chance.shares-TO-10'],
  })
    .when(rolls(1), does('buyShares', { target: 'shares-TO', amount: 20 }))
    .expect({ shares: [held('TO', 20, 200)] }, 1)
})

it('RAT-52 RAT-R32 a political event counts everyone’s businesses of its level, but no corrupt ones', () => {
  drew('market.grant-100000', {
    owns: [CARD.cafe],
    rivals: [{ owns: [CARD.water, CARD.radio, CARD.carPark] }],
  })
    .expect({ cash: 110 })
    .expect({ cash: 200_070 }, 1)
})

it('RAT-R32 a levy takes no more than the cash in hand', () => {
  drew('market.levy-100', { owns: [CARD.seeds, CARD.kvass], rivals: [{ cash: 500, owns: [CARD.seeds] }] })
    .expect({ cash: 0, debt: 0, assets: [{}, {}] })
    .expect({ cash: 400 }, 1)
})
