import { describe, expect, it } from 'vitest'
import { safeDefault } from '../../../src/rules/engine/decision.js'
import { commitmentTo, fairDice } from '../../../src/rules/engine/dice.js'
import { lotDrawn } from '../../../src/rules/engine/core-events.js'
import { Match } from '../../../src/rules/engine/match.js'
import { manager } from '../../../src/rules/titles/manager/index.js'

/* Every expected figure here was computed apart from the engine, with Python's hmac and hashlib. */
const SEED = '000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f'
const SALTS = ['alpha', 'B_2-x']
const FIRST_DICE = [1, 3, 3, 2, 4, 5, 2, 6, 3, 3, 5, 5, 3, 6, 6, 1]

const dice = fairDice(SEED, SALTS)
const first = (count, draw) => Array.from({ length: count }, (_, n) => draw(n))
const start = (seats, title = manager) =>
  Match.start(title, seats, title.options.parse({ edition: 'odessa', circles: 40 }), dice)

describe('fair dice', () => {
  it('commit to the SHA-256 of the seed’s bytes', () => {
    expect(commitmentTo(SEED)).toBe('630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd')
  })

  it.each([
    [[], [3, 2, 2, 1, 1, 1, 3, 3, 5, 1, 6, 3, 5, 4, 2, 4]],
    [SALTS, FIRST_DICE],
    [SALTS.toReversed(), [1, 6, 6, 6, 3, 6, 1, 6, 5, 1, 4, 2, 1, 4, 6, 1]],
  ])('throw known dice with the salts %j', (salts, faces) => {
    expect(first(16, fairDice(SEED, salts).die)).toEqual(faces)
  })

  it('draw known lots, from the first six bytes', () => {
    expect(first(6, (n) => dice.lot(n, 7))).toEqual([5, 0, 1, 3, 2, 5])
    expect(dice.lot(0, 2 ** 48)).toBe(127_449_274_135_118)
  })

  it.each([
    ['surprise', 0, 'hecigjbadf'],
    ['surprise', 1, 'agcidhbfej'],
    ['notice', 0, 'hgfcdjaibe'],
  ])('give deck %s a known shuffle %i, in a new pile', (deck, k, order) => {
    expect(dice.shuffle(deck, k, Object.freeze([...'abcdefghij'])).join('')).toBe(order)
  })
})

describe('chance in a game', () => {
  it('ALL-01 the order of play is shuffle 0 of the seats, as a deck named `order`', () => {
    expect(start(6).match.state.order).toEqual([3, 4, 0, 2, 1, 5])
  })

  it('ALL-06 a deck’s first shuffle starts from its listed order', () => {
    const { surprise, notice } = start(2).match.state.decks
    expect(surprise.slice(0, 4)).toEqual(
      ['advance-to-28', 'advance-to-16', 'pay-2000', 'advance-to-31'].map((name) => `surprise.${name}`),
    )
    expect(notice.slice(0, 4)).toEqual(
      ['repairs-5000-10000', 'repairs-2000-5000', 'pay-5000', 'receive-20000'].map(
        (name) => `notice.${name}`,
      ),
    )
  })

  it('every die appears in a `rolled` event, in order', () => {
    const { match, events } = start(4)
    while (!match.over) events.push(...match.play(match.questions[0].seat, safeDefault(match.questions[0])))
    const shown = events.filter(({ type }) => type === 'rolled').flatMap((event) => event.dice)
    expect(shown.length).toBeGreaterThanOrEqual(4 * 40 * 2)
    expect(shown.slice(0, 16)).toEqual(FIRST_DICE)
    expect(shown).toEqual(first(match.state.drawn.dice, dice.die))
  })

  it('lots are numbered apart from dice', () => {
    const setUp = (context) => {
      manager.setUp(context)
      for (let n = 0; n < 3; n++) {
        context.roll(0, 1)
        context.lot(0, 1_000)
      }
    }
    const { events } = start(2, { ...manager, events: [...manager.events, lotDrawn], setUp })
    expect(events.flatMap((event) => event.dice ?? event.outcome ?? [])).toEqual([1, 118, 3, 101, 3, 430])
  })
})
