import fc from 'fast-check'
import { it } from 'vitest'
import { cosmos } from '../../../../src/rules/titles/cosmos/index.js'
import { allPlanets } from '../../../../src/rules/titles/cosmos/state.js'
import { expectPlaythrough } from '../../../support/playthrough.js'
import { describeProperties } from '../../../support/properties.js'
import { expectEverythingReached } from '../../../support/survey.js'

function invariants({ bankPlanets, deeds, players, turn, result }) {
  if (new Set(bankPlanets).size < bankPlanets.length) throw new Error('A planet has two B tokens')
  if (bankPlanets.some((cell) => deeds[cell].owner !== null)) throw new Error('A bank planet has an owner')
  for (const { seat, cash, laps, loan } of players.filter(({ eliminated }) => !eliminated)) {
    if (result || seat === turn.seat) continue
    if (cash === 0 && !deeds.some(({ owner }) => owner === seat)) throw new Error('A bankrupt plays on')
    if (loan && laps >= loan.dueLap) throw new Error('A loan is overdue')
  }
}

const spec = {
  options: {
    passStartPays: fc.boolean(),
    loan: fc.boolean(),
    insuranceEnds: fc.constantFrom('landing', 'passing'),
    auction: fc.constantFrom('sealed', 'open'),
    auctionOpening: fc.constantFrom('step', 'price'),
  },
  invariants,
}

describeProperties(cosmos, spec)

/** Every planet taken, a full hoard, and players who are rich, nearly broke or in debt to the bank. */
function lateInTheGame(state, random) {
  for (const { index } of allPlanets(state)) {
    if (random.chance(0.3)) state.bankPlanets.push(index)
    else state.deeds[index].owner = random.pick(state.order)
  }
  state.pots.amazons = 5_000
  for (const player of state.players) {
    player.cash = random.pick([1, 50, 1_200, 8_000])
    player.policy = random.chance(0.5) ? null : random.pick(['half', 'full'])
    if (random.chance(0.4)) Object.assign(player, { hasBorrowed: true, loan: { owed: 1_200, dueLap: 1 } })
  }
}

describeProperties(cosmos, { ...spec, arrange: lateInTheGame }, 'cosmos under random play, late in the game')

it('a seeded simulation reaches every cell, card, decision, action and event', () => {
  expectEverythingReached(cosmos, {
    variants: [{}, { auction: 'open', auctionOpening: 'price', passStartPays: true, circles: 100 }],
    decisions: ['turn', 'purchase', 'bankPurchase', 'auction', 'offer', 'debt', 'casino', 'insurance'],
    actions: [
      ...['roll', 'sell', 'buy', 'decline', 'bid', 'pass', 'settle', 'spin', 'insure'],
      ...['offer', 'withdraw', 'accept', 'refuse'],
    ],
  })
})

it('replays its recorded game', () => {
  expectPlaythrough(cosmos, new URL('playthrough.txt', import.meta.url), { options: { circles: 40 } })
})
