import { required, type Seat } from '../../../engine/state.js'
import { askUnlessForced, declineChoice } from '../../../mechanics/asking.js'
import { charge } from '../../../mechanics/debt/debt.js'
import { BANK, pay } from '../../../mechanics/money.js'
import { throwPair } from '../../../mechanics/rolling.js'
import { positionOf } from '../../../mechanics/track.js'
import {
  type BusinessmanAsk,
  type BusinessmanChoice,
  type BusinessmanContext,
  type BusinessmanState,
  type BusinessmanStep,
  type HandlersOf,
  type RouletteStep,
  wheelOf,
} from '../state.js'
import { roulettePlayBegan, roulettePlayEnded, rouletteSectorReached } from './events.js'
import { MAX_SPINS, sectorAfter } from './wheel.js'

function notPlaying(state: BusinessmanState, seat: Seat): BusinessmanChoice {
  return declineChoice(seat, positionOf(state, seat), { ru: 'Не играть', en: 'Do not play' })
}

/** A choice to start the roulette at each Entry sector. The `afterwards` steps run when the roulette is over. */
function entries(
  state: BusinessmanState,
  seat: Seat,
  spins: number,
  ...afterwards: BusinessmanStep[]
): BusinessmanChoice[] {
  const sectors = wheelOf(state.options).flatMap(({ mark }, sector) => (mark === 'entry' ? [sector] : []))
  return sectors.map((sector) => ({
    kind: 'enterRoulette',
    target: `sector-${sector}`,
    label: () => ({ ru: `Играть в рулетку с сектора ${sector}`, en: `Play roulette from sector ${sector}` }),
    perform(context) {
      context.emit(roulettePlayBegan, { seat, sector, spinsLeft: spins })
      context.next({ step: 'spin', seat }, ...afterwards)
    },
  }))
}

function atHotel(state: BusinessmanState, seat: Seat): BusinessmanAsk {
  const visit = { step: 'visitExchange', seat } as const
  const exchangeFirst: BusinessmanChoice = {
    kind: 'visitExchange',
    label: () => ({ ru: 'Сначала на биржу', en: 'Visit the exchange first' }),
    perform: (context) => context.next(visit, { step: 'roulette', seat, spins: MAX_SPINS.hotel }),
  }
  return {
    seat,
    kind: 'hotel',
    cell: positionOf(state, seat),
    prompt: () => ({
      ru: 'В отеле можно сыграть в рулетку и на бирже. С чего начнёте?',
      en: 'The Hotel offers roulette and the exchange. Which comes first?',
    }),
    actions: [...entries(state, seat, MAX_SPINS.hotel, visit), exchangeFirst, notPlaying(state, seat)],
  }
}

function atWheel(state: BusinessmanState, seat: Seat, spins: number): BusinessmanAsk {
  return {
    seat,
    kind: 'roulette',
    cell: positionOf(state, seat),
    prompt: () => ({
      ru: 'Сыграете в рулетку? Выберите вход.',
      en: 'Will you play roulette? Choose an Entry.',
    }),
    actions: [...entries(state, seat, spins), notPlaying(state, seat)],
  }
}

function spin(context: BusinessmanContext, { seat }: RouletteStep): void {
  const wheel = wheelOf(context.state.options)
  const play = required(context.state.turn.roulette, 'roulette play')
  const sector = sectorAfter(wheel, play.sector, throwPair(context, seat).total)
  const { amount } = required(wheel[sector], 'sector')
  context.emit(rouletteSectorReached, { seat, sector, spinsLeft: play.spinsLeft - 1, amount })
  if (amount > 0) pay(context, BANK, seat, amount, 'roulette')
  else charge(context, seat, { to: BANK, amount: -amount, reason: 'roulette' })
  context.next({ step: 'afterSpin', seat })
}

/** Only an Exit leaves a choice, and only while spins remain. */
function afterSpin(state: BusinessmanState, { seat }: RouletteStep): BusinessmanAsk {
  const { sector, spinsLeft } = required(state.turn.roulette, 'roulette play')
  const { mark } = required(wheelOf(state.options)[sector], 'sector')
  const leave: BusinessmanChoice = {
    kind: 'leave',
    isDefault: true,
    label: () => ({ ru: 'Выйти', en: 'Leave' }),
    perform: (context) => context.emit(roulettePlayEnded, { seat }),
  }
  const spinOn: BusinessmanChoice = {
    kind: 'spin',
    label: () => ({ ru: 'Играть дальше', en: 'Spin again' }),
    perform: (context) => context.next({ step: 'spin', seat }),
  }
  const isOver = mark === 'arrow' || spinsLeft === 0
  return {
    seat,
    kind: 'rouletteExit',
    cell: positionOf(state, seat),
    prompt: () => ({ ru: 'Выпал выход. Играете дальше?', en: 'You are on an Exit. Will you spin again?' }),
    actions: isOver ? [leave] : [...(mark === 'exit' ? [leave] : []), spinOn],
  }
}

export const rouletteSteps: HandlersOf<RouletteStep> = {
  hotel: { ask: (state, { seat }) => [atHotel(state, seat)] },
  roulette: { ask: (state, { seat, spins }) => [atWheel(state, seat, spins)] },
  spin,
  afterSpin: askUnlessForced(afterSpin),
}
