import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { SeatObservation } from '../../../src/rules/bots/bot.js'
import { randomBot } from '../../../src/rules/bots/random-bot.js'
import { Random } from '../../../src/rules/bots/random.js'
import { verifyCommand } from '../../../src/cli/verify.js'
import { upperSnake } from '../../../src/operations/spelling.js'
import { commitmentTo, fairDice } from '../../../src/rules/engine/dice.js'
import { Match } from '../../../src/rules/engine/match.js'
import { verifyExport } from '../../../src/rules/replay/verify.js'
import { titles } from '../../../src/rules/titles/index.js'

const seed = 'b2'.repeat(32)
const [manager] = titles

/** The export of a game between random bots. */
function recordOf(title, circles = 25) {
  const options = title.options.parse({ circles, circle: 'round' })
  const random = new Random('verify')
  const { match, events } = Match.start(title, 3, options, fairDice(seed, ['salt']))
  const moves = []
  const log = (move) => {
    const made = { seq: moves.length + 1, at: '2026-01-01T00:00:00.000Z', rules: title.rulesVersion }
    moves.push(JSON.parse(JSON.stringify({ ...made, ...move })))
  }
  log({ seat: null, source: 'SYSTEM', action: null, events })
  while (!match.over) {
    const question = random.pick(match.questions)
    const action = randomBot(new SeatObservation(match, question), random)
    log({ seat: question.seat, source: 'PLAYER', action, events: match.play(question.seat, action) })
  }
  const seats = ['Анна', 'Boris', 'Vera'].map((name, index) => ({ index, name }))
  const fairness = { commitment: commitmentTo(seed), seed, salts: ['salt'] }
  return { format: 1, title: upperSnake(title.id), options, seats, fairness, moves }
}

const verdictOf = (record) => verifyExport(titles, record)

function underOtherRules(record, until = Infinity) {
  const moves = record.moves.map((move) => (move.seq <= until ? { ...move, rules: 0 } : move))
  return { ...record, moves }
}

/** A copy in which the last event of a type is altered, and the number of that move. */
function forged(record, type: string, alter) {
  const copy = structuredClone(record)
  const move = copy.moves.findLast(({ events }) => events.some((event) => event.type === type))
  if (move) alter(move.events.findLast((event) => event.type === type))
  return { copy, seq: move?.seq }
}

const FORGERIES = {
  rolled: ({ dice }) => (dice[0] = (dice[0] % 6) + 1),
  shuffled: ({ cards }) => cards.push(cards.shift()),
  discardsShuffled: ({ cards }) => cards.push('stray'),
  lotDrawn: (event) => (event.outcome = (event.outcome + 1) % event.among),
  cardDrawn: (event) => (event.card += '2'),
}

describe.each(titles.map((title) => [title.id, title]))('%s', (_, title) => {
  const record = recordOf(title)

  it('an honest game is played again whole', () => {
    expect(verdictOf(record)).toMatchObject({ sound: true, folded: [] })
  })

  it('under other rules it is folded, and forged chance is still found', () => {
    const old = underOtherRules(record)
    expect(verdictOf(old).folded).toHaveLength(record.moves.length)
    for (const [type, alter] of Object.entries(FORGERIES)) {
      for (const { copy, seq } of [forged(record, type, alter), forged(old, type, alter)]) {
        if (seq) expect(verdictOf(copy), type).toMatchObject({ sound: false, seq })
      }
    }
  })

  it('after an upgrade, moves are played again from the next turn', () => {
    const { seq: turn } = record.moves.find(
      ({ seq, events }) => seq >= 30 && events.some(({ type }) => type === 'turnStarted'),
    )
    const upgraded = underOtherRules(record, 30)
    expect(verdictOf(upgraded).folded.at(-1)).toBe(turn)
    const { copy, seq } = forged(upgraded, 'paid', (event) => event.amount++)
    expect(verdictOf(copy)).toMatchObject({ sound: false, seq })
  })
})

describe('a record of Manager', () => {
  const record = recordOf(manager, 5)
  const { moves, fairness } = record
  const bought = moves.find(({ action }) => action?.kind === 'buy')
  const altered = (move, changes) => ({ moves: moves.with(move.seq - 1, { ...move, ...changes }) })

  it.each([
    ['another seed', { fairness: { ...fairness, seed: 'c3'.repeat(32) } }, null, /SHA-256/],
    ['other salts', { fairness: { ...fairness, salts: [] } }, 1, /the seed give/],
    ['a move left out', { moves: moves.toSpliced(4, 1) }, 5, /missing/],
    ['its end cut off', { moves: moves.slice(0, -1) }, moves.length, /not over/],
    ['no moves', { moves: [] }, 1, /not over/],
    [
      'a move too many',
      { moves: [...moves, { ...bought, seq: moves.length + 1 }] },
      moves.length + 1,
      /over/,
    ],
    ['an illegal action', altered(bought, { action: { kind: 'roll' } }), bought.seq, /not legal/],
    ["another seat's move", altered(moves[1], { seat: (moves[1].seat + 1) % 3 }), 2, /nothing to decide/],
    ['a purchase by the clock', altered(bought, { source: 'TIMEOUT' }), bought.seq, /safe default/],
    ['an unknown event', altered(moves[1], { rules: 0, events: [{ type: 'gift' }] }), 2, /gift/],
  ])('with %s is unsound', (_, changes, seq, fault) => {
    expect(verdictOf({ ...record, ...changes })).toEqual({
      sound: false,
      seq,
      fault: expect.stringMatching(fault),
    })
  })

  it('may pay other sums under other rules', () => {
    const { copy } = forged(underOtherRules(record), 'paid', (event) => event.amount++)
    expect(verdictOf(copy).sound).toBe(true)
  })

  function verify(content) {
    const folder = mkdtempSync(join(tmpdir(), 'makler-verify-'))
    const log = vi.spyOn(console, 'log').mockImplementation(() => undefined)
    onTestFinished(() => (log.mockRestore(), rmSync(folder, { recursive: true })))
    if (content !== null) writeFileSync(join(folder, 'game.json'), content)
    verifyCommand().parse([join(folder, 'game.json')], { from: 'user' })
    return log.mock.calls.join('\n')
  }

  const windows = `\uFEFF${JSON.stringify(record, null, '\t').replaceAll('\n', '\r\n')}`

  it.each([
    ['as it was served', JSON.stringify(record)],
    ['with a byte-order mark, CRLF and tabs', windows],
    ['as UTF-16', Buffer.from(windows, 'utf16le')],
    ['as big-endian UTF-16', Buffer.from(windows, 'utf16le').swap16()],
    ['with its keys in another order', JSON.stringify(record, (_, value) => reversed(value))],
  ])('is read %s', (_, content) => {
    expect(verify(content)).toContain(`${moves.length} of the moves were played again`)
  })

  it('says which moves it could not check', () => {
    expect(verify(JSON.stringify(underOtherRules(record)))).toMatch(/NOT checked .* between moves 1 and/)
  })

  it.each([
    ['a missing file', null, /Cannot read .*game.json/],
    ['an empty file', '', /it is empty/],
    ['half a file', JSON.stringify(record).slice(0, 500), /not valid JSON/],
    ['a list', '[]', /the whole file: .*expected object/],
    ['a later format', JSON.stringify({ ...record, format: 2 }), /format: must be 1/],
    ['an unknown title', JSON.stringify({ ...record, title: 'CHESS' }), /does not have "CHESS"/],
    ['bad options', JSON.stringify({ ...record, options: { circles: 0 } }), /options.circles/],
    [
      'a move without events',
      JSON.stringify({ ...record, ...altered(moves[2], { events: 1 }) }),
      /move 3, events/,
    ],
    [
      'a forged die',
      JSON.stringify(forged(record, 'rolled', FORGERIES.rolled).copy),
      /first bad move is move \d+: /,
    ],
  ])('the command fails on %s, and says why', (_, content, message) => {
    expect(() => verify(content)).toThrow(message)
  })
})

function reversed(value) {
  return value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value
}
