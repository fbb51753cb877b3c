import fc from 'fast-check'
import { it } from 'vitest'
import { manager } from '../../../../src/rules/titles/manager/index.js'
import { allPlots, editionOf } from '../../../../src/rules/titles/manager/state.js'
import { checkPieces } from '../../../support/pieces.js'
import { expectPlaythrough } from '../../../support/playthrough.js'
import { describeProperties } from '../../../support/properties.js'
import { expectEverythingReached } from '../../../support/survey.js'

const spec = {
  options: { edition: fc.constantFrom('leningrad', 'odessa'), auction: fc.constantFrom('sealed', 'open') },
  cardsOutsideDecks: (state) => state.players.flatMap(({ cards }) => cards),
  invariants: (state) => checkPieces(editionOf(state).ladder, state),
}

describeProperties(manager, spec)

/** Whole groups, built up until the bank has few branches left. */
function builtUp(state, random) {
  const groups = [...new Set(allPlots(state).map(({ siblings }) => siblings.join()))]
  const levels = [3, 4, 3, 2, 4, 0, 0, 0]
  for (const group of groups) {
    const [level] = levels.splice(random.below(levels.length), 1)
    const owner = random.pick(state.order)
    for (const cell of group.split(',')) Object.assign(state.deeds[cell], { owner, level })
  }
  for (const player of state.players) player.cash = 300_000
}

describeProperties(manager, { ...spec, arrange: builtUp }, 'manager under random play, from a built-up board')

it('a seeded simulation reaches every cell, card, decision, action and event', () => {
  expectEverythingReached(manager, {
    variants: [{ circles: 100 }, { edition: 'odessa', auction: 'open', circles: 100 }],
    decisions: ['turn', 'purchase', 'auction', 'offer', 'debt'],
    actions: [
      ...['roll', 'payFee', 'useCard', 'buy', 'decline', 'bid', 'pass', 'settle'],
      ...['build', 'sellBuilding', 'mortgage', 'redeem', 'offer', 'withdraw', 'accept', 'refuse'],
    ],
  })
})

it('replays its recorded game', () => {
  expectPlaythrough(manager, new URL('playthrough.txt', import.meta.url), {
    options: { edition: 'odessa', circles: 20 },
  })
})
