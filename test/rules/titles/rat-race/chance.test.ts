import { expect, it } from 'vitest'
import { does, timesOut } from '../../../support/scenario.js'
import { buys, CARD, drew, held, NEXT_TURN, sheetOf } from './given.js'

const GC = 'chance.shares-GC-40'
const buysShares = (amount) => does('buyShares', { target: 'shares-GC', amount })

it.each([CARD.swamp, CARD.hut, GC, 'chance.odd-job-100'])(
  'RAT-30 %s may be declined, and is discarded',
  (card) => {
    const game = drew(card, { cash: 9_000 })
      .expectAsked([0, 'chance'])
      .when(timesOut())
      .expect({ cash: 9_000 })
    expect(game.state.discards.chance).toEqual([card])
  },
)

it('RAT-31 land, houses and shares need the cash, whatever the cashflow', () => {
  for (const card of [CARD.swamp, CARD.hut, GC])
    drew(card, { cash: 399, owns: [CARD.clinic] }).expectAsked(NEXT_TURN)
})

it('RAT-36 RAT-37 country land costs its area times its price, and is kept', () => {
  drew(CARD.field, { cash: 3_000 })
    .when(buys)
    .expect({ cash: 0, assets: [{ kind: 'countryLand', area: 10, cost: 3_000 }] })
})

it('RAT-38 RAT-R25 an odd job pays for a word', () => {
  const game = drew('chance.odd-job-700').when(does('accept')).expect({ cash: 810 }).expectAsked(NEXT_TURN)
  expect(game.state.discards.chance).toEqual(['chance.odd-job-700'])
})

it('RAT-39 RAT-R26 the drawer buys from the minimum to the maximum, as cash allows', () => {
  drew(GC, { cash: 1_000_000, rivals: [{ cash: 9_000 }] })
    .expectAsked([0, 'chance'])
    .expectRefused(buysShares(9), 'AMOUNT_OUT_OF_RANGE')
    .expectRefused(buysShares(10_001), 'AMOUNT_OUT_OF_RANGE')
    .when(buysShares(10_000))
    .expect({ cash: 600_000 })
  expect(drew(GC, { cash: 479 }).legal('buyShares').amount).toEqual({
    min: 10,
    max: 11,
    step: 1,
    unit: 'shares',
  })
})

it('RAT-40 RAT-41 shares are added to the sheet, whoever else holds them, and the card is discarded', () => {
  const shares = [held('GC', 10_000, 500_000)]
  const game = drew(GC, { cash: 440, shares, rivals: [{ shares }] })
    .when(buysShares(11))
    .expect({ shares: [held('GC', 10_011, 500_440)] })
  expect(game.state.discards.chance).toEqual([GC])
})

it('RAT-42 RAT-R34 a country house earns nothing, costs nothing to keep and is no cottage', () => {
  const sheet = sheetOf(
    drew(CARD.hut, { cash: 6_000 })
      .when(buys)
      .expect({ cash: 0, assets: [{ kind: 'house' }] }),
  )
  expect(sheet.cashflow).toBe(110)
  expect(sheet.lacksToWin).toContainEqual({ need: 'cottage', sum: null })
})
