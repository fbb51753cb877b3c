import type { LegalAction } from '../engine/action.js'
import type { Question } from '../engine/decision.js'
import { circleOf } from '../engine/length.js'
import type { Match } from '../engine/match.js'
import { wordingFor } from '../engine/narrator.js'
import { copyOf } from '../engine/position.js'
import { required, type Seat } from '../engine/state.js'
import type { Phrase, Text } from '../engine/text.js'
import { viewSeats } from '../engine/view.js'
import type * as published from './bot-file.js'
import { type KnownPosition, knownPosition } from './known-position.js'

export interface ActionOutline extends Omit<published.LegalAction, 'label' | 'offer'> {
  readonly offer?: object
}

export interface DecisionOutline extends Omit<published.Decision, 'prompt' | 'actions'> {
  readonly actions: readonly ActionOutline[]
}

/** The parts of an observation that are quick to make: all but its words, what can be traded, and `known`. */
export interface Outline extends Omit<published.Observation, 'decision' | 'known'> {
  readonly decision: DecisionOutline
}

export interface LegalActionData extends ActionOutline {
  readonly label: Text
  readonly offer?: {
    readonly tradable: readonly (Omit<published.Tradable, 'label'> & { readonly label: Text })[]
  }
}

export interface DecisionData extends DecisionOutline {
  readonly prompt: Text
  readonly actions: readonly LegalActionData[]
}

/** An observation as JSON: each of its functions is replaced by what it returns. */
export interface ObservationData extends Outline {
  readonly decision: DecisionData
  readonly known: KnownPosition
}

/** The same observation, with its dear parts made only if they are read. */
export interface DeferredData {
  readonly outline: Outline
  readonly whole: () => ObservationData
}

/** What a bot file is told about a question. It shares no object with the game. */
export function observationData(match: Match, question: Question): ObservationData {
  const word = wordingFor(match.title, match.state, seatNumber)
  const actions = question.actions.map((action) => actionData(action, word))
  const isDeal = !match.questions.some(({ offer }) => offer === question.offer)
  const outline = copyOf(outlineOf(match, question))
  return {
    ...outline,
    decision: { ...outline.decision, prompt: word(question.prompt), actions },
    known: knownPosition(match, question.seat, isDeal ? question.offer : undefined),
  }
}

/** For one of a match's own questions. The outline shares objects with the game, and `toObservation` copies them. */
export function deferredData(match: Match, question: Question): DeferredData {
  return { outline: outlineOf(match, question), whole: dataLater(match, question) }
}

/** Gives `observationData` as it is now, however late it is called. */
export function dataLater(match: Match, { seat }: Question): () => ObservationData {
  const kept = match.fork()
  const question = (): Question | undefined => kept.questions.find((each) => each.seat === seat)
  let data: ObservationData | undefined
  return () => (data ??= observationData(kept, required(question(), 'decision')))
}

function outlineOf(match: Match, question: Question): Outline {
  const { title, state } = match
  return {
    title: title.id,
    options: { ...state.options },
    board: boardOf(match),
    circle: circleOf(state),
    seats: viewSeats(title, state),
    view: title.view(state, { seat: question.seat, gameOver: false }) as published.View,
    decision: decisionOutline(question),
  }
}

export function boardOf({ title, state }: Match): published.Cell[] {
  const { cells } = title.components(state.options)
  return cells.map(({ index, kind, name, group, price, rents, buildingPrice, amount }) => {
    return { index, kind, name, group, price, rents, buildingPrice, amount }
  })
}

export function decisionOutline({ seat, kind, cell, sum, card, offer, actions }: Question): DecisionOutline {
  return { seat, kind, cell, sum, card, offer, actions: actions.map(actionOutline) }
}

function actionOutline(action: LegalAction): ActionOutline {
  const { kind, target, amount, offer, cell, card, cashDelta, cashflowDelta, isDefault } = action
  return { kind, target, amount, offer: offer && {}, cell, card, cashDelta, cashflowDelta, isDefault }
}

function actionData(action: LegalAction, word: (phrase: Phrase) => Text): LegalActionData {
  const tradable = action.offer
    ?.tradable()
    .map(({ seat, item, cell, label }) => ({ seat, item, cell, label: word(label) }))
  return { ...copyOf(actionOutline(action)), offer: tradable && { tradable }, label: word(action.label) }
}

/** Seats go by their numbers, so that the words are the same wherever the game is played. */
function seatNumber(seat: Seat): Text {
  return { ru: `Игрок ${seat}`, en: `Seat ${seat}` }
}
