import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import * as engine from '../../../src/rules/library/index.js'

const { replay, sampleGame, standardBot, startGame, titles, verify } = engine

const exportText = (id) => readFileSync(`test/backup/baseline/1.0.0/exports/${id}.json`, 'utf8')

function finish(game) {
  const events = []
  while (!game.over) {
    const { seat } = game.decisions[0]
    events.push(...game.play(seat, game.standardAction(seat)))
  }
  return events
}

function vandalise(value) {
  for (const key of Object.keys(value)) {
    if (key === 'tradable' || key === 'label') vandalise(value[key]())
    else if (typeof value[key] === 'object' && value[key]) vandalise(value[key])
    value[key] = 7
  }
}

it('exports these values and no others', () => {
  expect(Object.keys(engine).sort().join(' ')).toBe('replay sampleGame standardBot startGame titles verify')
})

describe.each(titles)('$id', (title) => {
  const setup = { seats: 3, options: { circles: 8, circle: 'round' }, seed: 1 }

  it('is played to its end from observations', () => {
    const game = startGame(title, setup)
    const players = game.seats.map(standardBot)
    while (!game.over) {
      const { seat } = game.decisions.at(-1)
      game.play(seat, players[seat](game.observe(seat)))
    }
    expect(game.seats.map(({ place }) => place)).toContain(1)
    expect(game.decisions).toEqual([])
    expect(() => game.play(0, { kind: 'roll' })).toThrow('The game is over.')
  })

  it('is not changed through anything that it returns', () => {
    const honest = JSON.stringify(finish(startGame(title.id, setup)))
    const board = JSON.stringify(startGame(title.id, setup).board)
    const game = startGame(title.id, setup)
    const events = []
    while (!game.over) {
      const { seat } = game.decisions[0]
      if (game.seq % 10 === 1)
        vandalise([game.observe(seat), game.decisions, game.view(seat), game.board, game.options])
      const happened = game.play(seat, game.standardAction(seat))
      events.push(...structuredClone(happened))
      vandalise(happened)
    }
    expect(JSON.stringify(events)).toBe(honest)
    expect(JSON.stringify(game.board)).toBe(board)
  })

  it('verifies and replays its export from 1.0.0', () => {
    const record = JSON.parse(exportText(title.id))
    expect(verify(record)).toEqual({ sound: true, title: title.id, moves: record.moves.length })
    const { standings } = record.moves.at(-1).events.at(-1)
    const { seats, over } = replay(record)
    expect(over).toBe(true)
    for (const { seat, place, netWorth } of standings) expect(seats[seat]).toMatchObject({ place, netWorth })

    const early = replay(record, 5)
    const { seat, action, events } = record.moves[5]
    expect(early.play(seat, action)).toEqual(events)
  })
})

describe('startGame', () => {
  it('follows its seed, and is random without one', () => {
    const played = (seed) => finish(startGame('cosmos', { options: { circles: 10 }, seed }))
    expect(played(5)).toEqual(played('5'))
    expect(played(5)).not.toEqual(played(6))
    expect(played()).not.toEqual(played())
  })

  it('has the dice of a server’s game, given its seed and salts', () => {
    const { title, seats, options, fairness, moves } = JSON.parse(exportText('manager'))
    const game = startGame(title, {
      seats: seats.length,
      options,
      seed: fairness.seed,
      salts: fairness.salts,
    })
    for (const { seat, action, events } of moves.slice(1, 10)) expect(game.play(seat, action)).toEqual(events)
  })

  it('takes a preset, options and figures, and shows them on the board', () => {
    const figures = { startingCash: 777, 'cell.1.price': 12_000 }
    const game = startGame('Manager', { preset: 'leningrad-zeros', options: { auction: 'open' }, figures })
    const { options, board, seats } = game.observe(game.decisions[0].seat)
    expect(options).toMatchObject({ auction: 'open', figures: { ...figures, startPayment: 20_000 } })
    expect(board[1]).toMatchObject({
      index: 1,
      price: 12_000,
      group: expect.any(String),
      rents: expect.any(Array),
    })
    expect(seats[0].cash).toBe(777)
    expect(startGame('manager', { options }).options).toEqual(options)
    expect(titles[0].figures({ edition: 'odessa' })).toContainEqual(
      expect.objectContaining({ key: 'startingCash', value: 200_000 }),
    )
  })

  it.each([
    ['chess', {}, /no title "chess". The titles are manager, /],
    [undefined, {}, /no title undefined/],
    ['manager', { players: 4 }, /"players".*The fields are seats, /],
    ['manager', { seats: 9 }, /for 2 to 6 seats/],
    ['manager', { options: { edition: 'minsk' } }, /options.edition: .*"odessa"/],
    ['manager', { figures: { startingCash: 0 } }, /“startingCash” must be a whole number from 1/],
    ['manager', { preset: 'moscow' }, /no preset moscow: Manager has leningrad-zeros/],
  ])('refuses %s with %j', (title, setup, message) => {
    expect(() => startGame(title, setup)).toThrow(message)
  })
})

describe('a game', () => {
  it('refuses a wrong move, and stays as it was', () => {
    const game = startGame('manager', { options: { fixedOrder: true } })
    expect(() => game.play(0, { kind: 'fly' })).toThrow(/not legal now.*legal: roll/)
    expect(() => game.play(0, 'roll')).toThrow(/must be an object/)
    expect(() => game.play(1, { kind: 'roll' })).toThrow(/Seat 1 has nothing to decide/)
    expect(() => game.observe('0')).toThrow('A seat is a number from 0 to 1, not "0".')
    expect(game.seq).toBe(1)
    game.play(0, game.decisions[0].actions[0])
    expect(game.seq).toBe(2)
  })

  it('keeps an observation as it was, however late it is read', () => {
    const [game, same] = [1, 2].map(() => startGame('businessman', { seed: 3, options: { circles: 5 } }))
    const [late, early] = [game, same].map((each) => each.observe(each.decisions[0].seat))
    finish(game)
    expect(late.known).toEqual(early.known)
    expect(late.decision.prompt()).toEqual(early.decision.prompt())
  })

  it('shows a hand to its seat alone', () => {
    const game = startGame('businessman')
    expect(game.view(1).players.map(({ hand }) => hand?.length)).toEqual([undefined, 7])
    expect(game.view().players.map(({ hand }) => hand)).toEqual([null, null])
  })

  it('is sampled apart from its own dice, and forks with the same future', () => {
    const game = startGame('empire', { seed: 1, options: { circles: 10 } })
    const observation = game.observe(game.decisions[0].seat)
    const sample = sampleGame(observation, 1)
    const future = finish(sample.fork())
    expect(finish(sample)).toEqual(future)
    expect(finish(sampleGame(observation, 2))).not.toEqual(future)
    expect(finish(game)).not.toEqual(future)
    expect(() => sampleGame(observation.view)).toThrow(/takes an observation/)
    observation.known.rulesVersion++
    expect(() => sampleGame(observation)).toThrow(/newer rules of Empire/)
  })
})

describe('verify', () => {
  const record = JSON.parse(exportText('manager'))
  const circular = { ...record, moves: [{ ...record.moves[0], events: [{ type: 'ordered' }] }] }
  circular.moves[0].events[0].order = circular

  it('reads JSON text too', () => {
    expect(verify(`\uFEFF${exportText('manager')}`).sound).toBe(true)
    expect(verify(Buffer.from(exportText('manager'))).sound).toBe(true)
  })

  it.each([
    ['nothing', undefined, 'format', null],
    ['null', null, 'format', null],
    ['broken text', '{"format": 1', 'format', null],
    ['another title', { ...record, title: 'CHESS' }, 'format', null],
    ['wrong options', { ...record, options: { edition: 'minsk' } }, 'format', null],
    [
      'another seed',
      { ...record, fairness: { ...record.fairness, seed: 'c3'.repeat(32) } },
      'commitment',
      null,
    ],
    ['a gap', { ...record, moves: record.moves.toSpliced(2, 1) }, 'move', 3],
    ['a value that holds itself', circular, 'move', 1],
  ])('finds %s unsound', (_, input, reason, seq) => {
    expect(verify(input)).toEqual({
      sound: false,
      reason,
      seq,
      fault: expect.stringMatching(/^[A-Z][^]+\.$/),
    })
  })

  it('is stricter than replay, which takes a game that is cut short but no bad move', () => {
    expect(replay({ ...record, moves: record.moves.slice(0, 4) }).seq).toBe(4)
    expect(() => replay({ ...record, moves: record.moves.toSpliced(2, 1) })).toThrow(
      /first bad move is move 3/,
    )
    expect(() => replay(record, 0)).toThrow(/no move 0: the export has moves 1 to/)
  })
})
