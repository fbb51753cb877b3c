import { expect, it } from 'vitest'
import { SeatObservation } from '../../../../src/rules/bots/bot.js'
import { playOut } from '../../../../src/rules/bots/play-out.js'
import { ratRace } from '../../../../src/rules/titles/rat-race/index.js'
import { CARD, drew, given } from './given.js'

const choice = (game) => ratRace.strategy(new SeatObservation(game.match, game.question()))

it('reaches the outer ring and wins, four players taking about 360 rounds', () => {
  const trial = { title: ratRace, options: ratRace.options.parse({}), bots: Array(4).fill(ratRace.strategy) }
  const games = Array.from({ length: 9 }, (_, game) => playOut({ ...trial, seed: `length:${game}` }).state)
  expect(games.map(({ result }) => result.reason)).toEqual(Array(9).fill('victory'))
  const median = games.map(({ round }) => round).toSorted((a, b) => a - b)[4]
  expect(median).toBeGreaterThan(295)
  expect(median).toBeLessThan(435)
})

it('quits for a second business only if it can then live on its cashflow', () => {
  expect(choice(drew(CARD.seeds, { owns: [CARD.kvass] })).kind).toBe('quit')
  expect(choice(drew(CARD.seeds, { owns: [CARD.seeds], married: true, children: 1 })).kind).toBe('decline')
})

it('sells on a good offer and waits out a poor one', () => {
  const answer = (price) => choice(drew(`market.offer-countryLand-${price}`, { owns: [CARD.field] })).kind
  expect([600, 20_000].map(answer)).toEqual(['keep', 'sell'])
})

it('buys no hopeless shares, no needless luxury and nothing on credit', () => {
  expect(choice(drew('chance.shares-SCHGP-20', { cash: 90_000 })).kind).toBe('decline')
  expect(choice(drew(CARD.yacht, { cash: 2_000_000 })).kind).toBe('decline')
  expect(choice(drew(CARD.car, { owns: [CARD.clinic, CARD.toilet] })).kind).toBe('decline')
})

it('clears its debt once it is well off', () => {
  expect(choice(given({ debt: 700, cash: 500_000 }))).toEqual({ kind: 'repayDebt', amount: 700 })
  expect(choice(given({ debt: 700, cash: 900 })).kind).toBe('roll')
})
