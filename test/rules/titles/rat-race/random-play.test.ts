import fc from 'fast-check'
import { expect, it } from 'vitest'
import { underVersion } from '../../../../src/rules/engine/versions.js'
import { randomBot } from '../../../../src/rules/bots/random-bot.js'
import { isBusiness } from '../../../../src/rules/titles/rat-race/data/kinds.js'
import { editionFor } from '../../../../src/rules/titles/rat-race/edition.js'
import { ratRace } from '../../../../src/rules/titles/rat-race/index.js'
import { expectPlaythrough } from '../../../support/playthrough.js'
import { describeProperties } from '../../../support/properties.js'
import { expectEverythingReached } from '../../../support/survey.js'
import { CARD, grant, OK, takeFromDeck, USELESS } from './given.js'

function checkSheet({ assets, shares, debt, employed, position }, { debtLimit }) {
  const kinds = assets.map(({ kind }) => kind).filter(isBusiness)
  const levels = new Set(kinds.map((kind) => kind.replace('corrupt', 'large')))
  const laws = {
    'debt is within its limit': debt >= 0 && debt <= debtLimit,
    'levels of business do not mix': levels.size <= 1,
    'a job goes with one business at most': !employed || kinds.length <= 1,
    'only the rich run large businesses': position >= 78 || !levels.has('largeBusiness'),
    'no holding of shares is empty': shares.every(({ count, cost }) => count > 0 && cost >= 0),
  }
  for (const [law, holds] of Object.entries(laws)) if (!holds) expect.fail(`Broken law: ${law}`)
}

const spec = {
  options: { victory: fc.constantFrom('full', 'outerRing') },
  cardsOutsideDecks: ({ players, discards }) => [
    ...Object.values(discards).flat(),
    ...players.flatMap(({ profession, assets, deputies }) => [
      ...(profession ? [profession] : []),
      ...assets.map(({ card }) => card),
      ...deputies,
    ]),
  ],
  invariants({ players, options }) {
    for (const player of players) checkSheet(player, editionFor(options))
    const whims = players.flatMap((player) => player.whims)
    if (new Set(whims).size < whims.length) expect.fail('A whim has two owners')
  },
  disguise({ players }, viewer) {
    for (const player of players.filter(({ seat }) => seat !== viewer)) {
      player.deputies = player.deputies.map((card) => (card === OK ? USELESS : OK))
    }
  },
}

describeProperties(ratRace, spec)

const SPOILS = [
  CARD.carPark,
  CARD.park,
  'chance.city-land-300',
  'chance.city-land-400',
  'chance.city-land-500',
  'chance.city-land-600',
]

function rich(state, random) {
  for (const player of state.players) {
    Object.assign(player, {
      position: 78 + random.below(74),
      employed: false,
      cash: random.pick([50_000, 2_000_000, 3_000_000_000]),
    })
    for (const card of [
      random.pick(state.decks.large),
      random.pick(state.decks.purchases),
      SPOILS[player.seat],
    ])
      grant(state, player, card)
    for (let count = 0; count < 4; count++)
      player.deputies.push(takeFromDeck(state, random.pick([OK, USELESS])))
  }
}

describeProperties(ratRace, { ...spec, arrange: rich }, 'rat-race under random play, from the outer ring')

/** Sensible enough to grow rich, and erratic enough to get into trouble there. */
const erratic = (observation, random) =>
  (observation.decision.kind !== 'turn' && random.chance(0.2) ? randomBot : ratRace.strategy)(
    observation,
    random,
  )

it('a seeded simulation reaches every sector, card, decision, action and event', () => {
  expectEverythingReached(ratRace, {
    bots: [erratic, randomBot],
    decisions: [
      ...['sex', 'turn', 'businessDeck', 'business', 'chance', 'luxury', 'whim', 'deputies'],
      ...['marketOffer', 'expansion', 'payOff', 'shortfall'],
    ],
    actions: [
      ...[
        'chooseSex',
        'drawLot',
        'roll',
        'quit',
        'sellLuxury',
        'repayCredit',
        'repayDebt',
        'draw',
        'decline',
      ],
      ...['buy', 'buyOnCredit', 'buyShares', 'buyDeputies', 'accept', 'expand', 'sell', 'sellShares', 'keep'],
      ...['settle', 'giveUp'],
    ],
  })
})

it.each([
  [1, 'playthrough.txt'],
  [2, 'playthrough-2.txt'],
])('replays its recorded game of rules version %i', (version, file) => {
  expectPlaythrough(underVersion(ratRace, version), new URL(file, import.meta.url), {
    seats: 2,
    options: { circles: version === 1 ? 6 : 3 },
    seed: version === 1 ? 'rat-race' : 'rat-race-59',
    bot: erratic,
  })
})
