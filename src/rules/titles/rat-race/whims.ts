import { playerAt } from '../../engine/state.js'
import { BANK, pay } from '../../mechanics/money.js'
import { declining, cashAndLuxuriesOf, withSideActions } from './side-actions.js'
import { whimSatisfied } from './events/assets.js'
import { winIfDue } from './goals.js'
import type { AskingStep, RatRaceChoice } from './state.js'

export const whimStep: AskingStep<'whim'> = {
  ask(state, { seat, cell, price }) {
    const player = playerAt(state, seat)
    if (cashAndLuxuriesOf(player) < price || state.players.some(({ whims }) => whims.includes(cell)))
      return []
    const buying: RatRaceChoice = {
      kind: 'buy',
      cell,
      cashDelta: -price,
      cashflowDelta: 0,
      label: (say) => ({
        ru: `Позволить себе за ${say.money(price)}`,
        en: `Indulge for ${say.money(price)}`,
      }),
      perform(context) {
        pay(context, seat, BANK, price, 'purchase')
        context.emit(whimSatisfied, { seat, cell })
        winIfDue(context, seat)
      },
    }
    return [
      withSideActions(state, player, {
        kind: 'whim',
        cell,
        sum: price,
        prompt: (say) => ({
          ru: `Причуда ${say.cell(cell)} стоит ${say.money(price)}. Хочется?`,
          en: `The whim ${say.cell(cell)} costs ${say.money(price)}. Tempted?`,
        }),
        actions: [...(player.cash >= price ? [buying] : []), declining(seat, cell)],
      }),
    ]
  },
}
