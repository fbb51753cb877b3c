import fc from 'fast-check'
import { it } from 'vitest'
import { editionFor } from '../../../../src/rules/titles/empire/edition.js'
import { empire } from '../../../../src/rules/titles/empire/index.js'
import { checkPieces } from '../../../support/pieces.js'
import { expectPlaythrough } from '../../../support/playthrough.js'
import { describeProperties } from '../../../support/properties.js'
import { expectEverythingReached } from '../../../support/survey.js'

const { objects } = editionFor({})

const spec = {
  options: { innerCircle: fc.constantFrom('loop', 'through'), auction: fc.constantFrom('sealed', 'open') },
  cardsOutsideDecks: (state) => state.players.flatMap(({ cards }) => cards),
  invariants(state) {
    checkPieces(editionFor(state.options).ladder, state)
    for (const { seat, position, eliminated, cards, coinUses, mindSwapVisits } of state.players) {
      if (eliminated || state.result) continue
      if (cards.length > 0 !== coinUses > 0) throw new Error('The Coin and its uses have come apart')
      if (seat === state.turn.seat) continue
      if (position > 41) throw new Error('A token rests in subspace')
      if (mindSwapVisits > 2) throw new Error('A third visit to Mind Swap brought no swap')
    }
  },
}

describeProperties(empire, spec)

/** Whole systems that hold nearly all the rockets, and players on Lem who are close to a swap. */
function armed(state, random) {
  const rockets = [4, 4, 3, 2, 0, 0, 0, 0]
  for (const system of 'ABCDEFGH') {
    const [level] = rockets.splice(random.below(rockets.length), 1)
    const owner = random.pick(state.order)
    for (const { index } of objects.filter(({ group }) => group === system))
      Object.assign(state.deeds[index], { owner, level })
  }
  for (const player of state.players)
    Object.assign(player, { cash: 4_000, position: 37, launched: true, mindSwapVisits: 2 })
}

describeProperties(empire, { ...spec, arrange: armed }, 'empire under random play, from a built-up board')

it('a seeded simulation reaches every cell, card, decision, action and event', () => {
  expectEverythingReached(empire, {
    variants: [
      { innerCircle: 'loop', circles: 150 },
      { auction: 'open', circles: 150 },
    ],
    decisions: ['turn', 'purchase', 'auction', 'offer', 'debt', 'subspace', 'seizure'],
    actions: [
      ...['roll', 'buy', 'decline', 'bid', 'pass', 'settle', 'exit', 'take'],
      ...['build', 'sellBuilding', 'mortgage', 'redeem', 'offer', 'withdraw', 'accept', 'refuse'],
    ],
  })
})

it('replays its recorded game', () => {
  expectPlaythrough(empire, new URL('playthrough.txt', import.meta.url), {
    options: { circles: 30, innerCircle: 'loop' },
  })
})
