import type { LegalAction } from '../engine/action.js'
import type { Question } from '../engine/decision.js'
import { circleOf } from '../engine/length.js'
import type { Match } from '../engine/match.js'
import { narratorFor } from '../engine/narrator.js'
import { copyOf } from '../engine/position.js'
import type { Phrase, Text } from '../engine/text.js'
import { viewSeats } from '../engine/view.js'
import type * as published from './bot-file.js'
import { type KnownPosition, knownPosition } from './known-position.js'

type TradableData = Omit<published.Tradable, 'label'> & { readonly label: Text }

export interface LegalActionData extends Omit<published.LegalAction, 'label' | 'offer'> {
  readonly label: Text
  readonly offer?: { readonly tradable: readonly TradableData[] }
}

export interface DecisionData extends Omit<published.Decision, 'prompt' | 'actions'> {
  readonly prompt: Text
  readonly actions: readonly LegalActionData[]
}

/** An observation as JSON: each of its functions is replaced by what it returns. */
export interface ObservationData extends Omit<published.Observation, 'decision' | 'known'> {
  readonly decision: DecisionData
  readonly known: KnownPosition
}

/** What a bot file is told about a question, in memory and by a server. It shares no object with the game. */
export function observationData(match: Match, question: Question): ObservationData {
  const { title, state } = match
  const { seat } = question
  const { cells } = title.components(state.options)
  return {
    title: title.id,
    options: copyOf({ ...state.options }),
    board: cells.map(({ index, kind, name, group, price, rents, buildingPrice, amount }) =>
      copyOf({ index, kind, name, group, price, rents, buildingPrice, amount }),
    ),
    circle: circleOf(state),
    seats: viewSeats(title, state),
    view: copyOf({ ...title.view(state, { seat, gameOver: false }) }),
    decision: decisionData(match, question),
    known: knownPosition(match, seat),
  }
}

function decisionData(match: Match, question: Question): DecisionData {
  const { seat, kind, prompt, cell, sum, card, offer, actions } = question
  const word = wordingFor(match)
  return {
    seat,
    kind,
    prompt: word(prompt),
    cell,
    sum,
    card,
    offer: copyOf(offer),
    actions: actions.map((action) => actionData(action, word)),
  }
}

function actionData(action: LegalAction, word: (phrase: Phrase) => Text): LegalActionData {
  const { kind, target, amount, offer, cell, card, cashDelta, cashflowDelta, isDefault, label } = action
  return {
    kind,
    target,
    amount: copyOf(amount),
    offer: offer && {
      tradable: offer
        .tradable()
        .map(({ seat, item, cell, label }) => ({ seat, item, cell, label: word(label) })),
    },
    cell,
    card,
    cashDelta,
    cashflowDelta,
    isDefault,
    label: word(label),
  }
}

/** Seats go by their numbers, so that the words are the same wherever the game is played. */
function wordingFor({ title, state }: Match): (phrase: Phrase) => Text {
  const names = (word: string): string[] => state.players.map(({ seat }) => `${word} ${seat}`)
  const ru = narratorFor(title, state.options, names('Игрок'), 'ru')
  const en = narratorFor(title, state.options, names('Seat'), 'en')
  return (phrase) => ({ ru: ru.tell(phrase), en: en.tell(phrase) })
}
