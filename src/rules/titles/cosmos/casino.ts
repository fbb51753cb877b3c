import { required, type Seat } from '../../engine/state.js'
import type { Handlers } from '../../engine/rule-context.js'
import { declineChoice } from '../../mechanics/asking.js'
import { charge } from '../../mechanics/debt/debt.js'
import { BANK, pay } from '../../mechanics/money.js'
import { throwDie } from '../../mechanics/rolling.js'
import { positionOf } from '../../mechanics/track.js'
import { casinoSectorHit } from './events.js'
import type { CasinoStep, CosmosState, CosmosStep, CosmosTable } from './state.js'
import { SEAT_PRICE, WHEEL } from './wheel.js'

const FIRST_ROLL_SECTORS = 6

export function enterCasino(table: CosmosTable, seat: Seat): void {
  charge(table, seat, { to: BANK, amount: SEAT_PRICE, reason: 'casinoSeat' })
  table.next({ step: 'spin', seat })
}

function settleSector(table: CosmosTable, seat: Seat, sector: number): void {
  const { amount, starred } = required(WHEEL[sector - 1], 'sector')
  table.emit(casinoSectorHit, { seat, sector, amount })
  if (amount > 0) pay(table, BANK, seat, amount, 'casino')
  else charge(table, seat, { to: BANK, amount: -amount, reason: 'casino' })
  if (starred) table.next({ step: 'spinAgain', seat })
}

export const casinoSteps: Handlers<CosmosState, CosmosStep, CasinoStep> = {
  spin: (table, { seat }) => settleSector(table, seat, throwDie(table, seat)),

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
            perform: (table) => settleSector(table, seat, FIRST_ROLL_SECTORS + throwDie(table, seat)),
          },
          declineChoice(seat, positionOf(state, seat), { ru: 'Уйти из Казино', en: 'Leave the Casino' }),
        ],
      },
    ],
  },
}
