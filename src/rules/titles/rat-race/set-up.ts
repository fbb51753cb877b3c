import { ordered } from '../../engine/core-events.js'
import { required, playerAt, type Seat, survivors } from '../../engine/state.js'
import { shuffleDeck } from '../../mechanics/cards/decks.js'
import { throwDie } from '../../mechanics/rolling.js'
import { SEXES } from './data/kinds.js'
import { sexSettled } from './events/family.js'
import { beginLife } from './lives.js'
import {
  type AskingStep,
  editionOf,
  type RatRaceAsk,
  type RatRaceChoice,
  type RatRaceContext,
} from './state.js'

function highestRoller(context: RatRaceContext, seats: readonly Seat[]): Seat {
  const faces = seats.map((seat) => throwDie(context, seat))
  const leaders = seats.filter((_, each) => faces[each] === Math.max(...faces))
  return leaders.length > 1 ? highestRoller(context, leaders) : required(leaders[0], 'leader')
}

export function setUp(context: RatRaceContext): void {
  const seats = context.state.players.map(({ seat }) => seat)
  const first = context.state.options.fixedOrder ? 0 : highestRoller(context, seats)
  context.emit(ordered, { order: [...seats.slice(first), ...seats.slice(0, first)] })
  for (const deck of editionOf(context.state).decks) shuffleDeck(context, deck)
  context.next({ step: 'chooseSex' })
}

const LABELS = {
  woman: { ru: 'Играть за женщину', en: 'Play a woman' },
  man: { ru: 'Играть за мужчину', en: 'Play a man' },
}

function sexQuestion(seat: Seat): RatRaceAsk {
  const choices = SEXES.map((sex): RatRaceChoice => ({
    kind: 'chooseSex',
    target: sex,
    flow: 'stays',
    label: () => LABELS[sex],
    perform: (context) => context.emit(sexSettled, { seat, sex }),
  }))
  const byLot: RatRaceChoice = {
    kind: 'drawLot',
    isDefault: true,
    flow: 'stays',
    label: () => ({ ru: 'Пусть решит жребий', en: 'Draw lots for it' }),
    perform: (context) =>
      context.emit(sexSettled, { seat, sex: required(SEXES[context.lot(seat, SEXES.length)], 'sex') }),
  }
  return {
    seat,
    kind: 'sex',
    prompt: () => ({
      ru: 'Кем будет ваш персонаж? От этого зависят профессия и семейные расходы.',
      en: 'Who is your character? It bears on profession and family expenses.',
    }),
    actions: [...choices, byLot],
  }
}

export const chooseSexStep: AskingStep<'chooseSex'> = {
  ask: (state) =>
    survivors(state)
      .filter((seat) => playerAt(state, seat).sex === null)
      .map(sexQuestion),
  otherwise(context) {
    for (const seat of survivors(context.state)) beginLife(context, seat)
  },
}
