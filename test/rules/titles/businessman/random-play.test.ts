import fc from 'fast-check'
import { it } from 'vitest'
import { underVersion } from '../../../../src/rules/engine/versions.js'
import { deckOf } from '../../../../src/rules/engine/components.js'
import { editionFor } from '../../../../src/rules/titles/businessman/edition.js'
import { businessman } from '../../../../src/rules/titles/businessman/index.js'
import { COLOURS } from '../../../../src/rules/titles/businessman/market/colours.js'
import { inBank } from '../../../../src/rules/titles/businessman/market/shares.js'
import { checkPieces } from '../../../support/pieces.js'
import { expectPlaythrough } from '../../../support/playthrough.js'
import { describeProperties } from '../../../support/properties.js'
import { expectEverythingReached } from '../../../support/survey.js'

const { cells, holdingsAbroad } = editionFor({})

function invariants(state) {
  checkPieces(editionFor(state.options).ladder, state)
  for (const colour of COLOURS) {
    const points = state.prices[colour]
    if (!Number.isInteger(points) || points < 1 || points > 25) throw new Error(`${colour} is at ${points}`)
    if (inBank(state, colour) < 0) throw new Error(`There are too many ${colour} shares`)
  }
  for (const { hand, shares, eliminated } of state.players) {
    if (hand.length !== (eliminated ? 0 : 7)) throw new Error(`A hand has ${hand.length} cards`)
    if (COLOURS.some((colour) => shares[colour] < 0 || (eliminated && shares[colour] > 0)))
      throw new Error(`A player has ${JSON.stringify(shares)}`)
  }
}

/** Passes each card of the rivals' hands through its deck. */
function disguise({ players, decks }, viewer) {
  for (const player of players.filter(({ seat }) => seat !== viewer)) {
    player.hand = player.hand.map((card) => {
      decks[deckOf(card)].push(card)
      return decks[deckOf(card)].shift()
    })
  }
}

const spec = {
  options: {
    shareLimit: fc.constantFrom('holding', 'visit'),
    customsShares: fc.constantFrom('surrendered', 'sold'),
    bankArrow: fc.constantFrom('win', 'pay'),
  },
  cardsOutsideDecks: (state) => state.players.flatMap(({ hand }) => hand),
  invariants,
  disguise,
}

describeProperties(businessman, spec)

/** Built groups and owned firms, tokens anywhere, uneven prices, and a bank that is short of shares. */
function lateGame(state, random) {
  const levels = [2, 2, 2, 1, 1, 1, 1, 0]
  for (const first of [1, 6, 11, 16, 21, 26, 32, 37]) {
    const [level] = levels.splice(random.below(levels.length), 1)
    const owner = random.pick(state.order)
    for (const cell of cells[first].siblings) Object.assign(state.deeds[cell], { owner, level })
  }
  for (const { index } of holdingsAbroad)
    if (random.chance(0.8)) state.deeds[index].owner = random.pick(state.order)
  for (const player of state.players) Object.assign(player, { cash: 600_000, position: random.below(65) })
  for (const colour of COLOURS) {
    state.prices[colour] = 1 + random.below(25)
    for (const spare = random.below(3); inBank(state, colour) > spare;)
      random.pick(state.players).shares[colour]++
  }
}

describeProperties(
  businessman,
  { ...spec, arrange: lateGame },
  'businessman under random play, from a late position',
)

it('a seeded simulation reaches every card, decision, action and event, and every cell but 57', () => {
  expectEverythingReached(businessman, {
    // Two dice cannot stop one step from the motorway's first cell.
    unreachable: ['cell 57'],
    variants: [
      { circles: 100 },
      { circles: 100, shareLimit: 'visit', customsShares: 'sold', bankArrow: 'pay' },
    ],
    decisions: [
      ...[
        'turn',
        'purchase',
        'offer',
        'debt',
        'exchange',
        'broker',
        'freeShares',
        'forcedShares',
        'priceRise',
      ],
      ...['crossing', 'crossroads', 'hotel', 'roulette', 'rouletteExit'],
    ],
    actions: [
      ...['roll', 'buy', 'decline', 'settle', 'build', 'sellBuilding', 'mortgage', 'redeem'],
      ...['offer', 'withdraw', 'accept', 'refuse', 'visitExchange', 'buyShares', 'sellShares', 'playCard'],
      ...['leave', 'chooseColour', 'cross', 'enterRoulette', 'spin'],
    ],
  })
})

it.each([
  [1, 'playthrough.txt'],
  [2, 'playthrough-2.txt'],
])('replays its recorded game of rules version %i', (version, file) => {
  expectPlaythrough(underVersion(businessman, version), new URL(file, import.meta.url), {
    options: { circles: 30 },
    seed: version === 1 ? 'businessman' : 'businessman-5',
  })
})
