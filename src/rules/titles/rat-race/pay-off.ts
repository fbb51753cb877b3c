import { type CardId, type Money, playerAt, type Seat, survivors } from '../../engine/state.js'
import { BANK, pay } from '../../mechanics/money.js'
import { quitting } from './affairs.js'
import { isCorrupt } from './data/kinds.js'
import { canRaise, emergencySales, raiseTo, settling } from './emergency.js'
import { holderAnswered, holdersAsked } from './events/cards.js'
import { awaited } from './offers.js'
import { loseAssets } from './sales.js'
import { cashflowChange } from './sheet.js'
import type { AskingStep, Asset, Racer, RatRaceChoice, RatRaceTable } from './state.js'

function spoilsOf({ assets }: Racer): Asset[] {
  return assets.filter(({ kind }) => isCorrupt(kind))
}

export function demandPayOffs(table: RatRaceTable, card: CardId, sum: Money): void {
  const seats: Seat[] = []
  for (const seat of survivors(table.state)) {
    const player = playerAt(table.state, seat)
    if (spoilsOf(player).length === 0) continue
    if (player.cash >= sum) pay(table, seat, BANK, sum, 'payOff')
    else if (canRaise(player, sum)) seats.push(seat)
    else loseAssets(table, seat, spoilsOf(player))
  }
  if (seats.length === 0) return
  table.emit(holdersAsked, { seats })
  table.next({ step: 'payOff', card, sum })
}

function givingUp(player: Racer): RatRaceChoice {
  return {
    kind: 'giveUp',
    isDefault: true,
    flow: 'stays',
    cashDelta: 0,
    cashflowDelta: cashflowChange(player, spoilsOf(player)),
    label: () => ({
      ru: 'Отдать коррупционные бизнесы и землю',
      en: 'Give up your corrupt businesses and land',
    }),
    perform(table) {
      loseAssets(table, player.seat, spoilsOf(player))
      table.emit(holderAnswered, { seat: player.seat })
    },
  }
}

/** Each way of raising cash pays the sum as soon as there is enough. */
function raising(player: Racer, sum: Money): RatRaceChoice[] {
  const { seat } = player
  const automatically: RatRaceChoice = { ...settling, perform: (table) => raiseTo(table, player, sum) }
  return [automatically, ...emergencySales(player)].map((way: RatRaceChoice) => ({
    ...way,
    flow: 'stays',
    perform(table, action) {
      way.perform(table, action)
      if (player.cash < sum) return
      pay(table, seat, BANK, sum, 'payOff')
      table.emit(holderAnswered, { seat })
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
      actions: [givingUp(player), ...raising(player, sum), ...quitting(player)],
    })),
}
