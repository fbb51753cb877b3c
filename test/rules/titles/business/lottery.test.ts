import { describe, expect, it } from 'vitest'
import { does, rolls, timesOut } from '../../../support/scenario.js'
import {
  ALL_BRANCHES,
  ALL_ENTERPRISES,
  ALL_PLOTS,
  builtTo,
  dollars,
  drawsLottery,
  landsOn,
  levels,
  stock,
} from './setup.js'

const A = [1, 2, 4]
const allPlotsBut = (free) => [{ owns: ALL_PLOTS.filter((cell) => cell !== free) }]

describe('the Lottery', () => {
  it('BIZ-37 BIZ-R23 takes the price of one ticket and draws one card, with no question', () => {
    const { events, state } = landsOn(38, { top: ['lottery.receive-5000'] })
      .expect({ cash: 104_500 })
      .expectAsked([1, 'turn'])
    expect(events.filter(({ type }) => type === 'cardDrawn')).toHaveLength(1)
    expect(state.decks.lottery.indexOf('lottery.receive-5000')).toBe(29)
  })

  it('BIZ-R23 draws only once the debt for the ticket is settled', () => {
    landsOn(38, { cash: 0, owns: [1], top: ['lottery.receive-5000'] })
      .expectAsked([0, 'debt'])
      .when(timesOut())
      .expect({ cash: 5_000 })
    landsOn(38, { cash: 499, seats: 3 }).expect({ eliminated: true }).expectNoEvent({ type: 'cardDrawn' })
  })

  it('BIZ-38 BIZ-39 pays dollars, roubles or nothing', () => {
    drawsLottery('dollars-6000').expect({ cash: 100_000, ...dollars(6_000) })
    drawsLottery('receive-15000').expect({ cash: 115_000, ...dollars(0) })
    drawsLottery('no-win').expect({ cash: 100_000, ...dollars(0) })
  })

  it('BIZ-R24 carries out a free draw from where the token stands, and returns cards in the order drawn', () => {
    const top = ['chance.draw-lottery', 'lottery.draw-lottery', 'lottery.patent']
    const { state } = landsOn(25, { top })
      .expect({ cash: 100_000, position: 25 })
      .expectDeed(26, { owner: 0 })
    expect(state.decks.lottery.slice(-2)).toEqual(top.slice(1))
  })
})

describe('a prize patent', () => {
  it('BIZ-38 BIZ-R25 is that of the nearest free plot ahead, and the token stays', () => {
    drawsLottery('patent', { rivals: [{ owns: [24] }] })
      .expectDeed(26, { owner: 0 })
      .expect({ position: 23, cash: 100_000 })
    drawsLottery('patent', { rivals: allPlotsBut(22) })
      .expectDeed(22, { owner: 0 })
      .expect({ laps: 0 })
  })

  it('BIZ-R25 is lost if no plot is free', () => {
    drawsLottery('patent', { rivals: allPlotsBut() })
      .expectEvents({ type: 'lotteryPrizeLost' })
      .expect({ cash: 100_000 })
  })

  it('BIZ-R26 with a move costs nothing, and counts Start and the Insurance Company', () => {
    drawsLottery('move-to-free-plot', { rivals: allPlotsBut(12), options: { lapBonus: true } })
      .expect({ position: 12, cash: 115_000 })
      .expectDeed(12, { owner: 0 })
      .expectAsked([0, 'insuranceOffer'])
  })

  it('BIZ-R26 with a move brings 1,000 instead if no plot is free', () => {
    drawsLottery('move-to-free-plot', { rivals: allPlotsBut() }).expect({ position: 23, cash: 101_000 })
  })
})

describe('a prize building', () => {
  it.each(['branches-2', 'enterprise'])('BIZ-40 BIZ-R11 %s is lost without a whole monopoly', (card) => {
    const played = drawsLottery(card, { owns: [1, 2, 6, 7], mortgaged: [4] }).expectEvents({
      type: 'lotteryPrizeLost',
    })
    expect(stock(played)).toEqual([18, 12])
  })

  it('BIZ-38 BIZ-R27 branches go one at a time to the dearest plot with room', () => {
    const played = drawsLottery('branches-2', { owns: [31, 32, 36], built: { 34: 2, 37: 3, 39: 4 } })
    expect(levels(played.expect({ cash: 100_000 }), [31, 32, 34, 36, 37, 39])).toEqual([0, 1, 3, 0, 3, 4])
  })

  it('BIZ-R27 a branch with no room or supply is lost', () => {
    expect(levels(drawsLottery('branches-2', { built: { 1: 2, 2: 3, 4: 4 } }), A)).toEqual([3, 3, 4])
    const rivals = [{ built: { ...ALL_BRANCHES, 39: 2 } }]
    expect(levels(drawsLottery('branches-2', { owns: A, rivals }), A)).toEqual([0, 0, 1])
  })

  it.each([
    [{}, [0, 0, 4], 0],
    [{ 1: 2, 4: 1 }, [4, 2, 1], 0],
    [{ 1: 2, 2: 2, 4: 4 }, [3, 4, 4], 2_000],
  ])('BIZ-38 BIZ-R28 an enterprise among %o leaves %o and refunds %i', (built, after, refund) => {
    const played = drawsLottery('enterprise', { owns: A, built }).expect({ cash: 100_000 + refund })
    expect(levels(played, A)).toEqual(after)
  })

  it('BIZ-R28 an enterprise with no room or supply is lost', () => {
    for (const description of [{ built: builtTo(4, A) }, { owns: A, rivals: [{ built: ALL_ENTERPRISES }] }]) {
      drawsLottery('enterprise', description)
        .expectEvents({ type: 'lotteryPrizeLost' })
        .expectNoEvent({ type: 'buildingWon' })
    }
  })
})

it('BIZ-R29 prizes are valued, taxed, sold and mortgaged like what is bought', () => {
  const nextTurn = (card, description) =>
    drawsLottery(card, { ...description, rivals: [{ owns: [9] }] }).when(rolls(4, 5))
  expect(nextTurn('patent').netWorth()).toBe(106_600)
  nextTurn('patent').when(rolls(3, 4)).expect({ cash: 99_340 })
  nextTurn('patent')
    .when(does('mortgage', { cell: 24 }))
    .expect({ cash: 103_300 })
  nextTurn('enterprise', { owns: A })
    .when(does('sellBuilding', { cell: 4 }))
    .expect(dollars(800))
})
