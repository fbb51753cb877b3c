import { type CardId, type Money, playerAt, type Seat, survivors } from '../../engine/state.js'
import { pileOf, shuffled } from '../../mechanics/cards/decks.js'
import { BANK, pay } from '../../mechanics/money.js'
import { declining, cashAndLuxuriesOf, withSideActions } from './side-actions.js'
import { deputies, OK_DEPUTY } from './data/deputies.js'
import { deputiesBought, deputiesReturned } from './events/cards.js'
import {
  type AskingStep,
  editionOf,
  type RatRaceChoice,
  type RatRaceContext,
  type RatRacePlayer,
} from './state.js'

/**
 * The player's deputies that are marked OK. This is secret: only the holder's own actions and view may depend on it.
 */
export function okDeputiesOf(player: RatRacePlayer): number {
  return player.deputies.filter((card) => card === OK_DEPUTY).length
}

function handBack(context: RatRaceContext, seat: Seat, cards: readonly CardId[]): void {
  if (cards.length > 0) context.emit(deputiesReturned, { seat, count: cards.length, cards: [...cards] })
}

function shufflePile(context: RatRaceContext): void {
  const deck = deputies.id
  context.emit(shuffled, { deck, cards: context.shuffle(deck, pileOf(context.state, deck)) })
}

export function returnDeputies(context: RatRaceContext, seat: Seat, cards: readonly CardId[]): void {
  if (cards.length === 0) return
  handBack(context, seat, cards)
  shufflePile(context)
}

export function useDeputies(context: RatRaceContext, seat: Seat, count: number): void {
  returnDeputies(context, seat, Array<CardId>(count).fill(OK_DEPUTY))
}

export function holdReElection(context: RatRaceContext): void {
  for (const seat of survivors(context.state)) handBack(context, seat, playerAt(context.state, seat).deputies)
  shufflePile(context)
}

function buying(seat: Seat, max: number, price: Money): RatRaceChoice {
  return {
    kind: 'buyDeputies',
    amount: { min: 1, max, step: 1, unit: 'deputies' },
    cashflowDelta: 0,
    label: () => ({ ru: 'Купить депутатов', en: 'Buy deputies' }),
    perform(context, { amount: count = 0 }) {
      pay(context, seat, BANK, count * price, 'deputies')
      context.emit(deputiesBought, { seat, count, cards: pileOf(context.state, deputies.id).slice(0, count) })
    },
  }
}

export const deputiesStep: AskingStep<'deputies'> = {
  ask(state, { seat }) {
    const player = playerAt(state, seat)
    const price = editionOf(state).deputyPrice
    const onSale = pileOf(state, deputies.id).length
    if (onSale === 0 || cashAndLuxuriesOf(player) < price) return []
    const most = Math.min(onSale, Math.floor(player.cash / price))
    return [
      withSideActions(state, player, {
        kind: 'deputies',
        cell: player.position,
        sum: price,
        prompt: (say) => ({
          ru: `Депутаты идут по ${say.money(price)}, без примерки. Сколько берёте?`,
          en: `Deputies go for ${say.money(price)} each, sight unseen. How many?`,
        }),
        actions: [...(most > 0 ? [buying(seat, most, price)] : []), declining(seat, player.position)],
      }),
    ]
  },
}
