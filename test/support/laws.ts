import { expect } from 'vitest'
import { SeatObservation } from '../../src/rules/bots/bot.js'
import { completeAtRandom } from '../../src/rules/bots/random-bot.js'
import { actionFor, IllegalAction } from '../../src/rules/engine/action.js'
import { eventKindsOf, kindOf } from '../../src/rules/engine/evolve.js'
import { Explanation } from '../../src/rules/engine/explanation.js'
import { Match } from '../../src/rules/engine/match.js'
import { LANGUAGES } from '../../src/rules/engine/text.js'
import { narratorFor } from '../../src/rules/engine/narrator.js'
import { storyOf } from '../../src/rules/engine/story.js'
import { eventText, viewEvent, viewSeats } from '../../src/rules/engine/view.js'
import { paymentLabel } from '../../src/rules/mechanics/money.js'
import { NAMES } from './scenario.js'

/* What must hold in every title after every move. The cheap laws use `check`, as `expect` costs microseconds. */

function check(holds, law) {
  if (!holds) throw new Error(`Broken law: ${law}`)
}

export const throughJson = (value) => JSON.parse(JSON.stringify(value))

export function checkDecisions({ questions, over, state }) {
  check(over === (questions.length === 0), 'a game has an open decision exactly while it runs')
  check(
    new Set(questions.map(({ seat }) => seat)).size === questions.length,
    'a seat owes one decision at most',
  )
  for (const { seat, actions } of questions) {
    check(!state.players[seat].eliminated, 'nobody who is out is asked')
    const defaults = actions.filter(({ isDefault }) => isDefault)
    check(
      defaults.length === 1 && !defaults[0].amount && !defaults[0].offer,
      'there is one plain safe default',
    )
    const names = actions.map(({ kind, target = '' }) => `${kind} ${target}`)
    check(new Set(names).size === names.length, 'kind and target are unique')
    for (const name of names) check(/^\w+ [\w.:-]{0,40}$/.test(name), `"${name}" is short ASCII`)
    for (const { min, max, step } of actions.flatMap(({ amount }) => amount ?? [])) {
      check(min <= max && step > 0 && (max - min) % step === 0, 'an amount range ends on a step')
    }
  }
}

/** Every balance, kept from `paid` events alone. */
export class Ledger {
  private balances = new Map()

  constructor(state) {
    for (const [account, balance] of accountsOf(state)) this.balances.set(account, balance)
  }

  check(events, state) {
    for (const { from, to, amount, currency } of events.filter(({ type }) => type === 'paid')) {
      check(Number.isSafeInteger(amount) && amount > 0 && from !== to, 'a payment is a positive whole sum')
      for (const [party, change] of [
        [from, -amount],
        [to, amount],
      ]) {
        if (party === 'bank') continue
        const account = `${party} ${currency}`
        this.balances.set(account, (this.balances.get(account) ?? 0) + change)
        check(this.balances.get(account) >= 0, 'cash is never negative')
      }
    }
    const actual = new Map(accountsOf(state))
    for (const account of new Set([...actual.keys(), ...this.balances.keys()])) {
      check(
        (actual.get(account) ?? 0) === (this.balances.get(account) ?? 0),
        `${account} equals its payments`,
      )
    }
  }
}

function accountsOf({ players, pots }) {
  return [
    ...Object.entries(pots).map(([pot, balance]) => [`${pot} main`, balance]),
    ...players.flatMap(({ seat, cash, wallet }) =>
      Object.entries({ main: cash, ...wallet }).map(([currency, balance]) => [
        `${seat} ${currency}`,
        balance,
      ]),
    ),
  ]
}

export function checkNothingStaysWithTheDeparted(state) {
  for (const { seat, cash, wallet } of state.players.filter(({ eliminated }) => eliminated)) {
    check(cash === 0 && Object.values(wallet).every((sum) => sum === 0), 'a player who is out has no money')
    check(!state.deeds?.some(({ owner }) => owner === seat), 'a player who is out has no deeds')
  }
}

export function checkCards(title, state, cardsOutsideDecks) {
  const unaccounted = new Map()
  for (const { cards } of title.components(state.options).decks) {
    for (const { id, count } of cards) unaccounted.set(id, count)
  }
  for (const pile of [...Object.values(state.decks), cardsOutsideDecks(state)]) {
    for (const card of pile) unaccounted.set(card, (unaccounted.get(card) ?? 0) - 1)
  }
  check(
    [...unaccounted.values()].every((count) => count === 0),
    'decks and hands hold exactly the printed cards',
  )
}

/** Tries every listed action on a copy that has been through JSON, and an invalid form of each on the game. */
export function checkListing(match, random) {
  const before = JSON.stringify(match.position)
  const refuses = (seat, action) =>
    expect(() => match.play(seat, action), JSON.stringify(action)).toThrow(IllegalAction)

  for (const question of match.questions) {
    const { seat, actions } = question
    for (const legal of actions) {
      const action = completeAtRandom(legal, new SeatObservation(match, question), random)
      const { min, max, step } = legal.amount ?? {}
      for (const amount of legal.amount ? [min, max, action.amount] : [undefined]) {
        new Match(match.title, JSON.parse(before), match.dice).play(seat, { ...action, amount })
      }
      refuses(seat, { ...action, target: 'nowhere' })
      for (const amount of legal.amount ? [undefined, min - step, max + step, min + 0.5] : [1]) {
        refuses(seat, { ...action, amount })
      }
      if (legal.offer) refuses(seat, actionFor(legal))
      if (legal.offer) refuses(seat, { ...action, offer: { ...action.offer, to: seat } })
    }
    for (const kind of ['roll', 'buy', 'decline', 'pass', 'settle', 'accept', 'bankrupt']) {
      if (!actions.some((action) => action.kind === kind)) refuses(seat, { kind })
    }
    for (const other of match.state.players.map((player) => player.seat)) {
      const asked = match.questions.some((each) => each.seat === other)
      if (!asked) refuses(other, actionFor(actions.find(({ isDefault }) => isDefault)))
    }
  }
  expect(JSON.stringify(match.position), 'a refused action changes nothing').toBe(before)
}

/** All that one viewer is shown of a running game, in both languages. */
export function visibleTo(match, seat) {
  const { title, state } = match
  const narrators = LANGUAGES.map((language) => narratorFor(title, state.options, NAMES, language))
  const worded = (phrase) => narrators.map((narrator) => sound(narrator.tell(phrase)))
  return throughJson({
    seats: viewSeats(title, state),
    holdings: state.players.map((player) =>
      title
        .holdings(state, player.seat, { seat, gameOver: false })
        .map((holding) => ({ ...holding, label: worded(holding.label) })),
    ),
    view: title.viewSchema.parse(title.view(state, { seat, gameOver: false })),
    explanations: match.questions.map((question) =>
      narrators.map((narrator) => explained(match, question, seat, narrator)),
    ),
    decisions: match.questions.map(({ actions, prompt, ...question }) => ({
      ...question,
      prompt: worded(prompt),
      actions: (question.seat === seat ? actions : []).map(({ label, offer, ...action }) => ({
        ...action,
        label: worded(label),
        tradable: offer
          ?.tradable()
          .map((tradeItem) => [tradeItem.seat, tradeItem.item, worded(tradeItem.label)]),
      })),
    })),
  })
}

/** A decision's prompt, details and warnings, as one seat or a spectator reads them. */
export function explained(match, question, seat, narrator) {
  const explanation = new Explanation(match, question, { seat, gameOver: false }, narrator)
  const actions = question.seat === seat ? question.actions : []
  return {
    prompt: explanation.prompt,
    details: explanation.details,
    warnings: actions.map((action) => explanation.warning(action)),
  }
}

const SECOND_PERSON = /\b(you|your)\b|(?<![а-яё])(вы|вас|вам|ваш[а-яё]*)(?![а-яё])/i
/** A name in quotes may say anything, as “Keys cut while you wait” does. */
const addressesReader = (text) => SECOND_PERSON.test(text.replace(/“[^”]*”|«[^»]*»/g, ''))
const LETTERS = { ru: /[а-я]/i, en: /[a-z]/i }

/** Every open decision has details, and speaks to everyone but its own seat in the third person. */
export function checkExplanations(match) {
  const before = JSON.stringify(match.position)
  for (const language of LANGUAGES) {
    const narrator = narratorFor(match.title, match.state.options, NAMES, language)
    for (const question of match.questions) {
      const { kind, seat } = question
      const [own, others] = [seat, null].map((viewer) => explained(match, question, viewer, narrator))
      check(own.prompt === narrator.tell(question.prompt), `${kind} asks its own seat directly`)
      check(sound(others.prompt).startsWith(`${NAMES[seat]} `), `${kind} names its seat to others`)
      check(!addressesReader(others.prompt), `"${others.prompt}" is in the third person`)
      check(
        LETTERS[language].test(others.prompt.replace(NAMES[seat], '')),
        `${kind} has a prompt in ${language}`,
      )
      check(others.details.length > 0, `${kind} has details`)
      check(
        new Set(own.details.map(({ key }) => key)).size === own.details.length,
        `the keys of ${kind} are unique`,
      )
      for (const { key, label, text, amount = 0 } of own.details) {
        check(LETTERS[language].test(sound(label)), `${key} has a label in ${language}`)
        // These labels are the names of assets, with no quotes.
        const isName = /^(income|paid)\./.test(key)
        check(
          !addressesReader(sound(text)) && (isName || !addressesReader(label)),
          `${key} suits every reader`,
        )
        check(Number.isSafeInteger(amount), `${key} has a whole amount`)
      }
      for (const warning of own.warnings) if (warning !== undefined) sound(warning)
    }
  }
  check(JSON.stringify(match.position) === before, 'explaining a decision changes nothing')
}

function sound(text) {
  check(text.length > 0 && !/undefined|NaN|\[object/.test(text), `"${text}" is a whole sentence`)
  return text
}

/** An event has exactly its declared fields, shows a rival none of its secrets, and reads in both languages. */
export function checkEvent(title, event, narrators) {
  const { fields, secrets } = kindOf(title, event)
  const { type, ...values } = event
  const declared = { ...fields, ...secrets }
  check(
    Object.keys(values).sort().join() === Object.keys(declared).sort().join(),
    `${type} has its declared fields`,
  )
  for (const [name, field] of Object.entries(declared)) field.parse(values[name])

  const rival = viewEvent(title, event, { seat: event.seat === 0 ? 1 : 0, gameOver: false })
  check(
    Object.keys(secrets).every((secret) => !(secret in rival)),
    `${type} keeps its secrets`,
  )
  for (const narrator of narrators)
    for (const seen of [event, rival]) sound(narrator.tell(eventText(title, [seen], 0)))
}

/** A move's story leaves out no payment and tells no event twice. It and its events read in both languages. */
export function checkStory(title, events, narrators) {
  const seen = events.map((event) => viewEvent(title, event, { seat: null, gameOver: false }))
  const lines = storyOf(title, seen)
  const told = lines.flatMap((line) => line.events)
  check(lines.length > 0 || events.length === 0, 'a move has a story')
  check(new Set(told).size === told.length, 'no event is told twice')
  const phrases = lines.map(({ text }) => text)
  for (const [index, event] of seen.entries()) {
    phrases.push(eventText(title, seen, index))
    if (event.type !== 'paid') continue
    check(told.includes(event), 'every payment is in the story')
    for (const narrator of narrators) sound(narrator.tell(paymentLabel(seen, index)))
  }
  for (const narrator of narrators) {
    for (const text of phrases.map(narrator.tell))
      check(/^[^→#]+[.!]$/.test(sound(text)), `"${text}" is prose`)
  }
}

/** Cash and holdings add up to net worth, whoever is looking. */
export function checkHoldings(title, state, viewer) {
  for (const { seat, cash } of state.players) {
    const holdings = title.holdings(state, seat, { seat: viewer, gameOver: false })
    const worth = holdings.reduce((sum, { value }) => sum + value, cash)
    check(worth === title.netWorth(state, seat), 'cash and holdings add up to net worth')
    check(new Set(holdings.map(({ key }) => key)).size === holdings.length, 'the keys of holdings are unique')
  }
}

/** Events that only taking a move back causes. test/rules/engine/take-back.test.ts reaches them. */
export const UNDO_EVENTS = ['tookBack', 'deedRestored', 'bidTakenBack', 'sharesRestored']

/** The types of event that legal actions can cause. Only the server abandons a game. */
export function eventTypesOf(title) {
  return eventKindsOf(title)
    .map(({ type }) => type)
    .filter((type) => type !== 'abandoned' && !UNDO_EVENTS.includes(type))
}
