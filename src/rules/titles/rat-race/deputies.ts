import { type CardId, playerAt, type Seat, survivors } from '../../engine/state.js'
import { pileOf, shuffled } from '../../mechanics/cards/decks.js'
import { BANK, pay } from '../../mechanics/money.js'
import { declining, meansOf, withAffairs } from './affairs.js'
import { deputies, DEPUTY_PRICE, OK_DEPUTY } from './data/deputies.js'
import { deputiesBought, deputiesReturned } from './events/cards.js'
import type { AskingStep, Racer, RatRaceChoice, RatRaceTable } from './state.js'

/**
 * The player's deputies that are marked OK. This is secret: only the holder's own actions and view may depend on it.
 */
export function okDeputiesOf(player: Racer): number {
  return player.deputies.filter((card) => card === OK_DEPUTY).length
}

function handBack(table: RatRaceTable, seat: Seat, cards: readonly CardId[]): void {
  if (cards.length > 0) table.emit(deputiesReturned, { seat, count: cards.length, cards: [...cards] })
}

function shufflePile(table: RatRaceTable): void {
  const deck = deputies.id
  table.emit(shuffled, { deck, cards: table.shuffle(deck, pileOf(table.state, deck)) })
}

export function returnDeputies(table: RatRaceTable, seat: Seat, cards: readonly CardId[]): void {
  if (cards.length === 0) return
  handBack(table, seat, cards)
  shufflePile(table)
}

export function useDeputies(table: RatRaceTable, seat: Seat, count: number): void {
  returnDeputies(table, seat, Array<CardId>(count).fill(OK_DEPUTY))
}

export function holdReElection(table: RatRaceTable): void {
  for (const seat of survivors(table.state)) handBack(table, seat, playerAt(table.state, seat).deputies)
  shufflePile(table)
}

function buying(seat: Seat, max: number): RatRaceChoice {
  return {
    kind: 'buyDeputies',
    amount: { min: 1, max, step: 1, unit: 'deputies' },
    cashflowDelta: 0,
    label: () => ({ ru: 'Купить депутатов', en: 'Buy deputies' }),
    perform(table, { amount: count = 0 }) {
      pay(table, seat, BANK, count * DEPUTY_PRICE, 'deputies')
      table.emit(deputiesBought, { seat, count, cards: pileOf(table.state, deputies.id).slice(0, count) })
    },
  }
}

export const deputiesStep: AskingStep<'deputies'> = {
  ask(state, { seat }) {
    const player = playerAt(state, seat)
    const onSale = pileOf(state, deputies.id).length
    if (onSale === 0 || meansOf(player) < DEPUTY_PRICE) return []
    const most = Math.min(onSale, Math.floor(player.cash / DEPUTY_PRICE))
    return [
      withAffairs(player, {
        kind: 'deputies',
        cell: player.position,
        sum: DEPUTY_PRICE,
        prompt: (say) => ({
          ru: `Депутаты идут по ${say.money(DEPUTY_PRICE)}, без примерки. Сколько берёте?`,
          en: `Deputies go for ${say.money(DEPUTY_PRICE)} each, sight unseen. How many?`,
        }),
        actions: [...(most > 0 ? [buying(seat, most)] : []), declining(seat, player.position)],
      }),
    ]
  },
}
