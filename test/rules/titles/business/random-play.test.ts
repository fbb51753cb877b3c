import fc from 'fast-check'
import { it } from 'vitest'
import { randomBot } from '../../../../src/rules/bots/random-bot.js'
import { actionFor } from '../../../../src/rules/engine/action.js'
import { business } from '../../../../src/rules/titles/business/index.js'
import { allPlots, editionOf } from '../../../../src/rules/titles/business/state.js'
import { checkPieces } from '../../../support/pieces.js'
import { expectPlaythrough } from '../../../support/playthrough.js'
import { describeProperties } from '../../../support/properties.js'
import { expectEverythingReached } from '../../../support/survey.js'

const spec = {
  options: { lapBonus: fc.boolean(), auction: fc.constantFrom('sealed', 'open') },
  invariants: (state) => checkPieces(editionOf(state).ladder, state),
}

describeProperties(business, spec)

/** Monopolies that hold all but one of the branches and of the enterprises, and players with dollars. */
function builtUp(state, random) {
  const groups = ['444', '444', '443', '430', '332', '401', '420', '000']
  for (const { siblings } of allPlots(state).filter((plot) => plot.index === plot.siblings[0])) {
    const [levels] = groups.splice(random.below(groups.length), 1)
    const owner = random.pick(state.order)
    siblings.forEach((cell, nth) => Object.assign(state.deeds[cell], { owner, level: Number(levels[nth]) }))
  }
  for (const player of state.players) Object.assign(player, { cash: 200_000, wallet: { dollars: 30_000 } })
}

describeProperties(
  business,
  { ...spec, arrange: builtUp },
  'business under random play, from a built-up board',
)

/** Random play mortgages too much to build far. This player buys and builds all it can, and sells only in debt. */
function builder(observation, random) {
  const { kind, actions } = observation.decision
  const keen = actions.find((action) => ['buy', 'redeem', 'build'].includes(action.kind))
  if (keen) return actionFor(keen)
  if (kind !== 'turn') return randomBot(observation, random)
  const decision = {
    ...observation.decision,
    actions: actions.filter(({ kind }) => ['roll', 'offer'].includes(kind)),
  }
  return randomBot({ decision, seats: observation.seats }, random)
}

it('a seeded simulation reaches every cell, card, decision, action and event', () => {
  expectEverythingReached(business, {
    variants: [{ circles: 100 }, { lapBonus: true, auction: 'open', circles: 100 }],
    bots: [randomBot, builder],
    decisions: ['turn', 'purchase', 'auction', 'offer', 'debt', 'currencyExchange', 'insuranceOffer'],
    actions: [
      ...['roll', 'buy', 'decline', 'bid', 'pass', 'settle', 'insure', 'buyDollars', 'sellDollars'],
      ...['build', 'sellBuilding', 'mortgage', 'redeem', 'offer', 'withdraw', 'accept', 'refuse'],
    ],
  })
})

it('replays its recorded game', () => {
  expectPlaythrough(business, new URL('playthrough.txt', import.meta.url), {
    options: { lapBonus: true, circles: 40 },
    bot: builder,
  })
})
