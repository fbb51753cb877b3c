import { required, type Seat } from '../../engine/state.js'
import type { Handlers } from '../../engine/rule-context.js'
import { declineChoice } from '../../mechanics/asking.js'
import { charge } from '../../mechanics/debt/debt.js'
import { BANK, pay } from '../../mechanics/money.js'
import { throwDie } from '../../mechanics/rolling.js'
import { positionOf } from '../../mechanics/track.js'
import { casinoSectorHit } from './events.js'
import { type CasinoStep, type CosmosContext, type CosmosState, type CosmosStep, editionOf } from './state.js'
import { FIRST_ROLL_SECTORS } from './wheel.js'

export function enterCasino(context: CosmosContext, seat: Seat): void {
  charge(context, seat, { to: BANK, amount: editionOf(context.state).casinoSeat, reason: 'casinoSeat' })
  context.next({ step: 'spin', seat })
}

function settleSector(context: CosmosContext, seat: Seat, sector: number): void {
  const { amount, starred } = required(editionOf(context.state).wheel[sector - 1], 'sector')
  context.emit(casinoSectorHit, { seat, sector, amount })
  if (amount > 0) pay(context, BANK, seat, amount, 'casino')
  else charge(context, seat, { to: BANK, amount: -amount, reason: 'casino' })
  if (starred) context.next({ step: 'spinAgain', seat })
}

export const casinoSteps: Handlers<CosmosState, CosmosStep, CasinoStep> = {
  spin: (context, { seat }) => settleSector(context, seat, throwDie(context, seat)),

  spinAgain: {
    ask: (state, { seat }) => [
      {
        seat,
        kind: 'casino',
        cell: positionOf(state, seat),
        prompt: () => ({
          ru: 'Сектор со звездой! Бросить ещё раз, по секторам 7–12?',
          en: 'A starred sector! Roll again, on sectors 7–12?',
        }),
        actions: [
          {
            kind: 'spin',
            label: () => ({ ru: 'Бросить ещё раз', en: 'Roll again' }),
            perform: (context) => settleSector(context, seat, FIRST_ROLL_SECTORS + throwDie(context, seat)),
          },
          declineChoice(seat, positionOf(state, seat), { ru: 'Уйти из Казино', en: 'Leave the Casino' }),
        ],
      },
    ],
  },
}
