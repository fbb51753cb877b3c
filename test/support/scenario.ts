import { expect } from 'vitest'
import { IllegalAction } from '../../src/rules/engine/action.js'
import { deckOf } from '../../src/rules/engine/components.js'
import { safeDefault } from '../../src/rules/engine/decision.js'
import { Explanation } from '../../src/rules/engine/explanation.js'
import { applyFigures, listChanges } from '../../src/rules/engine/house-rules.js'
import { Match } from '../../src/rules/engine/match.js'
import { narratorFor } from '../../src/rules/engine/narrator.js'
import { LANGUAGES } from '../../src/rules/engine/text.js'
import { storyOf } from '../../src/rules/engine/story.js'
import { eventText } from '../../src/rules/engine/view.js'

export const NAMES = ['Seat 0', 'Seat 1', 'Seat 2', 'Seat 3', 'Seat 4', 'Seat 5']

/** Dice that show what a test tells them to. Shuffles change nothing, so seats play in their own order. */
function scriptedDice(script) {
  const take = (queue, what) => {
    if (queue.length === 0) throw new Error(`The rules want ${what} that the test did not script`)
    return queue.shift()
  }
  return {
    die: () => take(script.faces, 'a die'),
    lot: () => take(script.lots, 'a lot'),
    shuffle: (_deck, _k, cards) => [...cards],
  }
}

/**
 * A game at seat 0's first decision, to be played on with `when` and checked with `expect`.
 * `arrange` edits the state first; `faces` are the dice that setting up throws, if any.
 */
export function scenario(
  title,
  { seats = 2, options: { figures = {}, ...options } = {}, faces = [], lots = [] } = {},
  arrange = undefined,
) {
  const script = { faces: [...faces], lots: [...lots] }
  const dice = scriptedDice(script)
  const started = Match.start(
    title,
    seats,
    applyFigures(title, title.options.parse(options), listChanges(figures)),
    dice,
  )
  arrange?.(started.match.state)
  return new Scenario(new Match(title, started.match.position, dice), script, started.events)
}

export class Scenario {
  constructor(
    public match,
    public script,
    /** What the last `when` caused; at first, what setting up did. */
    public events,
  ) {}

  get state() {
    return this.match.state
  }

  /** Plays moves such as `rolls(4, 6)` and `does('buy')`. Every scripted die must be used. */
  when(...moves) {
    this.events = moves.flatMap((move) => move(this))
    expect(this.script, 'dice and lots left over').toEqual({ faces: [], lots: [] })
    this.checkWording()
    return this
  }

  /** Edits the state between moves. */
  with(arrange) {
    arrange(this.state)
    this.match = new Match(this.match.title, this.match.position, this.match.dice)
    return this
  }

  /** Checks fields of seat 0's player, or of another's. */
  expect(fields, seat = 0) {
    expect(this.state.players[seat]).toMatchObject(fields)
    return this
  }

  expectDeed(cell, fields) {
    expect(this.state.deeds[cell]).toMatchObject(fields)
    return this
  }

  /** Checks who is asked what: `expectAsked([1, 'turn'])`. */
  expectAsked(...asked) {
    expect(this.match.questions.map(({ seat, kind }) => [seat, kind])).toEqual(asked)
    return this
  }

  /** Checks that these events, among others, came in this order. */
  expectEvents(...wanted) {
    let rest = this.events
    for (const fields of wanted) {
      const at = rest.findIndex((event) => expect.objectContaining(fields).asymmetricMatch(event))
      expect(at, `${JSON.stringify(fields)} in ${JSON.stringify(this.events)}`).toBeGreaterThanOrEqual(0)
      rest = rest.slice(at + 1)
    }
    return this
  }

  expectNoEvent(fields) {
    expect(this.events).not.toContainEqual(expect.objectContaining(fields))
    return this
  }

  /** Checks exactly which cells, or else targets, an action of this kind is listed for. */
  expectTargets(kind, targets, seat = undefined) {
    const listed = this.question(seat).actions.filter((action) => action.kind === kind)
    expect(listed.map(({ cell, target }) => cell ?? target)).toEqual(targets)
    return this
  }

  /** Checks that a move is refused for this reason, which can be worded, and changes nothing. */
  expectRefused(move, reason) {
    const before = structuredClone(this.match.position)
    const objection = objectionTo(() => move(this))
    expect(objection.reason).toBe(reason)
    for (const language of LANGUAGES) {
      const narrator = narratorFor(this.match.title, this.state.options, NAMES, language)
      expect(narrator.tell(objection.text)).not.toMatch(/undefined|NaN|cell-\d|\.\./)
    }
    expect(this.match.position).toEqual(before)
    this.script.faces.length = this.script.lots.length = 0
    return this
  }

  /** A seat's question; by default, the first that is open. */
  question(seat = undefined) {
    return this.match.questions.find((question) => seat === undefined || question.seat === seat)
  }

  /** The kinds of action that are listed, without repeats. */
  kinds(seat = undefined) {
    return [...new Set(this.question(seat).actions.map(({ kind }) => kind))]
  }

  legal(kind, seat = undefined) {
    return this.question(seat).actions.find((action) => action.kind === kind)
  }

  view(seat = null) {
    return this.match.title.view(this.state, { seat, gameOver: this.match.over })
  }

  netWorth(seat = 0) {
    return this.match.title.netWorth(this.state, seat)
  }

  narrator(language = 'en') {
    return narratorFor(this.match.title, this.state.options, NAMES, language)
  }

  /** The sentence of each event that the last `when` caused. */
  texts(language = 'en') {
    const { tell } = this.narrator(language)
    return this.events.map((_, index) => tell(eventText(this.match.title, this.events, index)))
  }

  story(language = 'en') {
    const { tell } = this.narrator(language)
    return storyOf(this.match.title, this.events).map(({ text }) => tell(text))
  }

  /** A seat's decision as a viewer reads it; by default, the first that is open, as its own seat reads it. */
  explanation({ seat = undefined, viewer = undefined, language = 'en' } = {}) {
    const question = this.question(seat)
    const reader = { seat: viewer === undefined ? question.seat : viewer, gameOver: false }
    return new Explanation(this.match, question, reader, this.narrator(language))
  }

  /** The details of a decision, by key. */
  details(reading = {}) {
    return Object.fromEntries(this.explanation(reading).details.map((detail) => [detail.key, detail]))
  }

  warning(kind, { seat = undefined, target = undefined } = {}) {
    const action = this.question(seat).actions.find(
      (each) => each.kind === kind && (!target || each.target === target),
    )
    expect(action, `${kind} is legal`).toBeDefined()
    return this.explanation({ seat }).warning(action)
  }

  /** The final places, by seat. */
  get places() {
    return this.state.result.standings.toSorted((a, b) => a.seat - b.seat).map(({ place }) => place)
  }

  /** Rule tests reach rare events and decisions, so they also prove that those can be worded. */
  private checkWording() {
    const explained = this.match.questions.flatMap(({ seat, actions }) => {
      const explanation = this.explanation({ seat, language: 'ru' })
      return [
        ...explanation.details.map(({ text }) => text),
        ...actions.map((action) => explanation.warning(action)),
      ]
    })
    expect([...this.texts('ru'), ...this.story('ru'), ...explained].join(' ')).not.toMatch(/undefined|NaN/)
  }
}

/** The objection with which the rules refuse a move. The test fails if they allow it. */
export function objectionTo(move) {
  try {
    move()
  } catch (error) {
    if (error instanceof IllegalAction) return error.objection
    throw error
  }
  return expect.fail('The move was not refused')
}

/** Overwrites a player's fields. A misspelt field would arrange nothing, so it is an error. */
export function setFields(player, fields) {
  const unknown = Object.keys(fields).filter((key) => !Object.hasOwn(player, key))
  if (unknown.length > 0) throw new Error(`A player has no field ${unknown.join(', ')}`)
  return Object.assign(player, structuredClone(fields))
}

/** Any action. `seat` is by default the first that is asked; `cell` names a cell as the target. */
export function does(kind, { seat = undefined, cell = undefined, dice = [], lots = [], ...rest } = {}) {
  return (game) => {
    game.script.faces.push(...dice)
    game.script.lots.push(...lots)
    const target = cell === undefined ? {} : { target: `cell-${cell}` }
    return game.match.play(seat ?? game.question().seat, { kind, ...target, ...rest })
  }
}

/** The movement roll, followed by any dice that the move goes on to throw. */
export const rolls = (...dice) => does('roll', { dice })
export const bids = (seat, amount) => does('bid', { seat, amount })
export const passes = (seat) => does('pass', { seat })
export const resigns = (seat) => (game) => game.match.resign(seat)

/** The safe default, as an expired clock plays it. */
export function timesOut(seat = undefined, dice = []) {
  return (game) => {
    game.script.faces.push(...dice)
    return game.match.play(game.question(seat).seat, safeDefault(game.question(seat)))
  }
}

/** Each side lists cells by number, other items by name, and cash as `{ cash }`. */
export function offers(to, give, take) {
  const bundle = (things) => ({
    items: things
      .filter((thing) => typeof thing !== 'object')
      .map((it) => (typeof it === 'number' ? `cell-${it}` : it)),
    cash: things.find((thing) => typeof thing === 'object')?.cash ?? 0,
  })
  return does('offer', { offer: { to, give: bundle(give), take: bundle(take) } })
}

/** Moves these cards to the top of their decks, the first on top. */
export function stack(state, cards) {
  for (const card of cards.toReversed()) {
    const pile = state.decks[deckOf(card)]
    expect(pile).toContain(card)
    pile.unshift(...pile.splice(pile.lastIndexOf(card), 1))
  }
}

/**
 * A scenario from a short description, for titles with deeds and decks. Fields at the top are seat 0's, and
 * `rivals` describes the next seats likewise. Besides a player's own fields:
 * `owns: [1, 2]`, `mortgaged: [4]` and `built: { 6: 3 }` give deeds, and `cards` are taken out of their decks.
 * `top` lists cards to put on top of their decks.
 */
export function given(title, { seats = undefined, options = {}, rivals = [], top = [], ...first } = {}) {
  return scenario(title, { seats: seats ?? Math.max(2, rivals.length + 1), options }, (state) => {
    ;[first, ...rivals].forEach(({ owns = [], mortgaged = [], built = {}, ...fields }, seat) => {
      setFields(state.players[seat], fields)
      for (const cell of [...owns, ...mortgaged, ...Object.keys(built)]) state.deeds[cell].owner = seat
      for (const cell of mortgaged) state.deeds[cell].mortgaged = true
      for (const [cell, level] of Object.entries(built)) state.deeds[cell].level = level
      for (const card of fields.cards ?? []) {
        stack(state, [card])
        state.decks[deckOf(card)].shift()
      }
    })
    stack(state, top)
  })
}
