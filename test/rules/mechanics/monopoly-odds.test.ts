import { beforeAll, describe, expect, it } from 'vitest'
import { Random } from '../../../src/rules/bots/random.js'
import { diceFrom } from '../../../src/rules/engine/dice.js'
import { defineEvent } from '../../../src/rules/engine/event.js'
import { Match } from '../../../src/rules/engine/match.js'
import { blankState } from '../../../src/rules/engine/state.js'
import { drawCard, makeDeck, shuffleDeck } from '../../../src/rules/mechanics/cards/decks.js'
import {
  advanceToCard,
  carryOutPlain,
  receiveCard,
  stepsCard,
} from '../../../src/rules/mechanics/cards/effects.js'
import { drawOrder } from '../../../src/rules/mechanics/order.js'
import { countDouble, rollChoice, throwPair, turnPrompt } from '../../../src/rules/mechanics/rolling.js'
import {
  advance,
  advanceToNearest,
  completeLap,
  place,
  positionOf,
  ring,
} from '../../../src/rules/mechanics/track.js'

/* A check from outside: the classic US Monopoly board, whose long-run odds are published, on our movement code. */

const ROLLS = 2_000_000
const TOLERANCE = 0.06

const [GO, READING, JAIL, ST_CHARLES, NEW_YORK, ILLINOIS, B_AND_O, GO_TO_JAIL, BOARDWALK] = [
  0, 5, 10, 11, 19, 24, 25, 30, 39,
]
const RAILROADS = [5, 15, 25, 35]
const UTILITIES = [12, 28]

const toJail = { name: 'jail', kind: 'jail' }
const nearest = (name, cells) => ({ name, kind: 'nearest', cells })

const chance = makeDeck('chance', { ru: 'Шанс', en: 'Chance' }, [
  ...[GO, READING, ST_CHARLES, ILLINOIS, BOARDWALK].map((cell) => [advanceToCard(cell), 1]),
  [nearest('railroad', RAILROADS), 2],
  [nearest('utility', UTILITIES), 1],
  [stepsCard('back', 3), 1],
  [toJail, 1],
  [receiveCard(50), 6],
])
const chest = makeDeck('chest', { ru: 'Казна', en: 'Community Chest' }, [
  [advanceToCard(GO), 1],
  [toJail, 1],
  [receiveCard(50), 14],
])
const DECK_AT = { 2: chest, 7: chance, 17: chest, 22: chance, 33: chest, 36: chance }

const track = {
  ...ring(40),
  entering(context, seat, cell) {
    if (cell === GO) completeLap(context, seat, 200)
  },
}

const jailed = defineEvent({ type: 'jailed', description: 'A token went to jail.', fields: {} })

/** Jail ends the turn. The player pays to leave at once, so their next turn is an ordinary one. */
function jail(context, seat) {
  place(context, seat, JAIL)
  context.emit(jailed, {})
  context.dropSteps(seat)
}

function rollAndMove(context, seat) {
  const { total, double } = throwPair(context, seat)
  if (double && countDouble(context, seat) === 3) return jail(context, seat)
  advance(context, track, seat, total)
  if (double) context.next({ step: 'turn', seat })
}

function draw(context, seat, deck) {
  // The published figures take every draw to be independent.
  shuffleDeck(context, deck)
  const card = drawCard(context, seat, deck)
  if (card.kind === 'jail') jail(context, seat)
  else if (card.kind === 'nearest')
    advanceToNearest(context, track, seat, (cell) => card.cells.includes(cell))
  else carryOutPlain(context, track, seat, card)
}

/** As much of a title as moving takes. */
const classic = {
  roundCap: Infinity,
  initialState: (seats, options) => ({ ...blankState(seats, options, (player) => player), decks: {} }),
  setUp: drawOrder,
  beginTurn: (context, seat) => context.next({ step: 'turn', seat }),
  steps: {
    turn: {
      ask: (_state, { seat }) => [
        {
          seat,
          kind: 'turn',
          prompt: turnPrompt,
          actions: [rollChoice((context) => rollAndMove(context, seat))],
        },
      ],
    },
    land(context, { seat }) {
      const cell = positionOf(context.state, seat)
      if (cell === GO_TO_JAIL) jail(context, seat)
      else if (DECK_AT[cell]) draw(context, seat, DECK_AT[cell])
    },
  },
}

describe('two million rolls on the classic US board', () => {
  const ends = new Map()

  beforeAll(() => {
    const random = new Random('monopoly')
    const dice = diceFrom(() => random.next())
    const { match } = Match.start(classic, 2, { circles: null, circle: 'round' }, dice)
    for (let roll = 0; roll < ROLLS; roll++) {
      const { seat } = match.state.turn
      const events = match.play(seat, { kind: 'roll' })
      const end = events.some(({ type }) => type === 'jailed') ? 'jail' : match.state.players[seat].position
      ends.set(end, (ends.get(end) ?? 0) + 1)
    }
  })

  it.each([
    ['on Illinois Avenue', 3.186, ILLINOIS],
    ['on Go', 3.096, GO],
    ['on New York Avenue', 3.085, NEW_YORK],
    ['on the B&O Railroad', 3.066, B_AND_O],
    ['in jail', 3.95, 'jail'],
  ])('end %s as often as published, %f in a hundred', (_where, published, end) => {
    const percent = (100 * ends.get(end)) / ROLLS
    expect(Math.abs(percent - published), `${percent}%`).toBeLessThan(TOLERANCE)
  })
})
