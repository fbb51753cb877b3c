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
import { underVersion } from '../../../src/rules/engine/versions.js'
import { verifyExport } from '../../../src/rules/replay/verify.js'
import { titleNamed, titles } from '../../../src/rules/titles/index.js'

const seed = 'b2'.repeat(32)
const [manager] = titles

/** The export of a game between random bots. Its moves up to `upgradedAfter` are made under rules version 1. */
function recordOf(title, circles = 25, { upgradedAfter = 0, ...chosen } = {}) {
  const options = title.options.parse({ circles, circle: 'round', ...chosen })
  const random = new Random('verify')
  const first = underVersion(title, upgradedAfter > 0 ? 1 : title.rulesVersion)
  const started = Match.start(first, 3, options, fairDice(seed, ['salt']))
  let { match } = started
  const moves = []
  const log = (move) => {
    const made = { seq: moves.length + 1, at: '2026-01-01T00:00:00.000Z', rules: match.state.replayedVersion }
    moves.push(JSON.parse(JSON.stringify({ ...made, ...move })))
  }
  log({ seat: null, source: 'SYSTEM', action: null, events: started.events })
  while (!match.over) {
    if (moves.length === upgradedAfter) {
      const state = { ...match.state, replayedVersion: title.rulesVersion }
      match = new Match(title, { ...match.position, state }, match.dice)
    }
    const question = random.pick(match.questions)
    const action = randomBot(new SeatObservation(match, question), random)
    log({ seat: question.seat, source: 'PLAYER', action, events: match.play(question.seat, action) })
  }
  const seats = ['Анна', 'Boris', 'Vera'].map((name, index) => ({ index, name }))
  const fairness = { commitment: commitmentTo(seed), seed, salts: ['salt'] }
  return { format: 1, title: upperSnake(title.id), options, seats, fairness, moves }
}

const verdictOf = (record) => verifyExport(titles, record)

/** A copy in which the moves from `seq` on claim another rules version. */
function claiming(record, rules: number, seq = 1) {
  return { ...record, moves: record.moves.map((move) => (move.seq >= seq ? { ...move, rules } : move)) }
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
  paid: (event) => event.amount++,
  cardDrawn: (event) => (event.card += '2'),
}

describe.each(titles.map((title) => [title.id, title]))('%s', (_, title) => {
  const record = recordOf(title)

  it.each([
    ['the latest rules', record],
    ['rules version 1', recordOf(title, 25, { upgradedAfter: Infinity })],
    ['an upgrade', recordOf(title, 25, { upgradedAfter: 30 })],
  ])('under %s an honest game is sound, and a forged one is not', (_, honest) => {
    expect(verdictOf(honest).sound).toBe(true)
    for (const [type, alter] of Object.entries(FORGERIES)) {
      const { copy, seq } = forged(honest, type, alter)
      if (seq) expect(verdictOf(copy), type).toMatchObject({ sound: false, seq })
    }
  })

  it.each([99, title.rulesVersion + 1, 0, -1])('a move that claims rules version %i is unsound', (rules) => {
    const fault = expect.stringContaining(`rules version, ${rules}, is unknown`)
    for (const seq of [1, record.moves.length]) {
      expect(verdictOf(claiming(record, rules, seq))).toEqual({ sound: false, seq, fault })
    }
  })
})

describe('rules versions', () => {
  const record = recordOf(titleNamed('rat-race'))

  it('may not go down', () => {
    const fault = 'its rules version goes down, from 2 to 1'
    expect(verdictOf(claiming(record, 1, 9))).toEqual({ sound: false, seq: 9, fault })
  })

  it('hold a move to the rules that it claims', () => {
    expect(verdictOf(claiming(record, 1)).sound).toBe(false)
    const old = recordOf(titleNamed('rat-race'), 25, { upgradedAfter: Infinity })
    expect(verdictOf(claiming(old, 2)).sound).toBe(false)
  })

  it('EMP-R17 a record of Empire that names no route from Lem has that of 1.0.0', () => {
    const [loop, through] = ['loop', 'through'].map((innerCircle) =>
      recordOf(titleNamed('empire'), 100, { innerCircle }),
    )
    const unnamed = (record) => ({ ...record, options: { circles: 100 } })
    expect([unnamed(loop), through, unnamed(through)].map((each) => verdictOf(each).sound)).toEqual([
      true,
      true,
      false,
    ])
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
    ['an unknown event', altered(moves[1], { events: [{ type: 'gift' }] }), 2, /gift/],
  ])('with %s is unsound', (_, changes, seq, fault) => {
    expect(verdictOf({ ...record, ...changes })).toEqual({
      sound: false,
      seq,
      fault: expect.stringMatching(fault),
    })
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

  it('says how many moves each rules version made', () => {
    const upgraded = recordOf(titleNamed('businessman'), 25, { upgradedAfter: 30 })
    expect(verify(JSON.stringify(upgraded))).toMatch(
      /\n30 of .* version 1, and match.\n\d+ of .* version 2, and match.$/,
    )
  })

  it.each([
    ['a missing file', null, /Cannot read .*game.json/],
    ['an empty file', '', /it is empty/],
    ['half a file', JSON.stringify(record).slice(0, 500), /not valid JSON/],
    ['a list', '[]', /the whole file: .*expected object/],
    ['a later format', JSON.stringify({ ...record, format: 2 }), /format: must be 1/],
    ['an unknown title', JSON.stringify({ ...record, title: 'CHESS' }), /does not have "CHESS"/],
    [
      'an unknown rules version',
      JSON.stringify(claiming(record, 99, 3)),
      /move 3: its rules version, 99, is unknown/,
    ],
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
