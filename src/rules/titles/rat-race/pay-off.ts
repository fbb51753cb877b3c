import { type CardId, type Money, playerAt, type Seat, survivors } from '../../engine/state.js'
import { BANK, pay } from '../../mechanics/money.js'
import { quitting } from './side-actions.js'
import { isCorrupt } from './data/kinds.js'
import { canRaise, emergencySales, raiseTo, settling } from './emergency.js'
import { holderAnswered, holdersAsked } from './events/cards.js'
import { awaited } from './offers.js'
import { loseAssets } from './sales.js'
import { cashflowChange } from './sheet.js'
import type {
  AskingStep,
  Asset,
  RatRaceChoice,
  RatRaceContext,
  RatRacePlayer,
  RatRaceState,
} from './state.js'

export function corruptAssetsOf({ assets }: RatRacePlayer): Asset[] {
  return assets.filter(({ kind }) => isCorrupt(kind))
}

export function demandPayOffs(context: RatRaceContext, card: CardId, sum: Money): void {
  const seats: Seat[] = []
  for (const seat of survivors(context.state)) {
    const player = playerAt(context.state, seat)
    if (corruptAssetsOf(player).length === 0) continue
    if (player.cash >= sum) pay(context, seat, BANK, sum, 'payOff')
    else if (canRaise(player, sum, emergencySales(context.state, player))) seats.push(seat)
    else loseAssets(context, seat, corruptAssetsOf(player))
  }
  if (seats.length === 0) return
  context.emit(holdersAsked, { seats })
  context.next({ step: 'payOff', card, sum })
}

function givingUp(state: RatRaceState, player: RatRacePlayer): RatRaceChoice {
  return {
    kind: 'giveUp',
    isDefault: true,
    flow: 'stays',
    cashDelta: 0,
    cashflowDelta: cashflowChange(state, player, corruptAssetsOf(player)),
    label: () => ({
      ru: 'Отдать коррупционные бизнесы и землю',
      en: 'Give up your corrupt businesses and land',
    }),
    perform(context) {
      loseAssets(context, player.seat, corruptAssetsOf(player))
      context.emit(holderAnswered, { seat: player.seat })
    },
  }
}

/** Each way of raising cash pays the sum as soon as there is enough. */
function raising(state: RatRaceState, player: RatRacePlayer, sum: Money): RatRaceChoice[] {
  const { seat } = player
  const sales = emergencySales(state, player)
  const automatically: RatRaceChoice = {
    ...settling,
    perform: (context) => raiseTo(context, player, sum, sales),
  }
  return [automatically, ...sales].map((way: RatRaceChoice) => ({
    ...way,
    flow: 'stays',
    perform(context, action) {
      way.perform(context, action)
      if (player.cash < sum) return
      pay(context, seat, BANK, sum, 'payOff')
      context.emit(holderAnswered, { seat })
    },
  }))
}

export const payOffStep: AskingStep<'payOff'> = {
  ask: (state, { card, sum }) =>
    awaited(state).map((player) => ({
      seat: player.seat,
      kind: 'payOff',
      card,
      sum,
      prompt: (say) => ({
        ru: `С вас ${say.money(sum)} откупных. Соберите их или отдайте всё, что нажито коррупцией.`,
        en: `The pay-off is ${say.money(sum)}. Raise it, or give up all that corruption brought you.`,
      }),
      actions: [givingUp(state, player), ...raising(state, player, sum), ...quitting(state, player)],
    })),
}
