import {
  type CardId,
  required,
  isPlaying,
  type Money,
  playerAt,
  type Seat,
  survivors,
} from '../../engine/state.js'
import { withSideActions } from './side-actions.js'
import { type OfferFace, unitOf } from './data/market-faces.js'
import { holderAnswered, holdersAsked } from './events/cards.js'
import { assetSale, holdingSale, sellShares } from './sales.js'
import {
  type AskingStep,
  type Asset,
  editionOf,
  type RatRaceChoice,
  type RatRaceContext,
  type RatRacePlayer,
  type RatRaceState,
  type Shareholding,
} from './state.js'

/** The players who have yet to answer a Market card. */
export function awaited(state: RatRaceState): RatRacePlayer[] {
  return (state.turn.awaited ?? [])
    .filter((seat) => isPlaying(state, seat))
    .map((seat) => playerAt(state, seat))
}

function holds({ assets, shares }: RatRacePlayer, { commodity }: OfferFace): boolean {
  return assets.some(({ kind }) => kind === commodity) || shares.some(({ company }) => company === commodity)
}

export function openOffer(context: RatRaceContext, card: OfferFace & { readonly id: CardId }): void {
  const seats = survivors(context.state).filter((seat) => holds(playerAt(context.state, seat), card))
  if (seats.length === 0) return
  context.emit(holdersAsked, { seats })
  context.next({ step: 'marketOffer', card: card.id })
}

function partSale(seat: Seat, held: Shareholding, price: Money): RatRaceChoice {
  return {
    kind: 'sellShares',
    target: `shares-${held.company}`,
    amount: { min: 1, max: held.count, step: 1, unit: 'shares' },
    cashflowDelta: 0,
    label: (say) => ({
      ru: `Продать часть акций по ${say.money(price)}`,
      en: `Sell some at ${say.money(price)}`,
    }),
    perform: (context, { amount: sold = 0 }) => sellShares(context, seat, held, sold, sold * price),
  }
}

/** Land is priced by the sotka, and a house as a whole. */
export function marketValue({ area }: Asset, price: Money): Money {
  return (area ?? 1) * price
}

function salesOn(state: RatRaceState, player: RatRacePlayer, offer: OfferFace): RatRaceChoice[] {
  const { commodity, amount: price } = offer
  const held = player.shares.find(({ company }) => company === commodity)
  const sales = held
    ? [holdingSale(player, held, held.count * price), partSale(player.seat, held, price)]
    : player.assets
        .filter(({ kind }) => kind === commodity)
        .map((asset) => assetSale(state, player, asset, marketValue(asset, price)))
  return sales.map((sale) => ({
    ...sale,
    flow: 'aside',
    perform(context, action) {
      sale.perform(context, action)
      if (!holds(player, offer)) context.emit(holderAnswered, { seat: player.seat })
    },
  }))
}

function keeping(seat: Seat): RatRaceChoice {
  return {
    kind: 'keep',
    isDefault: true,
    flow: 'stays',
    cashDelta: 0,
    cashflowDelta: 0,
    label: () => ({ ru: 'Оставить себе', en: 'Keep what you have' }),
    perform: (context) => context.emit(holderAnswered, { seat }),
  }
}

export const marketOfferStep: AskingStep<'marketOffer'> = {
  ask(state, { card }) {
    const face = editionOf(state).marketCard(card)
    const offer = required(face.kind === 'offer' ? face : null, 'offer')
    const unit = unitOf(offer.commodity)
    return awaited(state).map((player) =>
      withSideActions(state, player, {
        kind: 'marketOffer',
        card,
        sum: offer.amount,
        prompt: (say) => ({
          ru: `За ${unit.ru} дают ${say.money(offer.amount)}. Продаёте?`,
          en: `The market offers ${say.money(offer.amount)} for ${unit.en}. Will you sell?`,
        }),
        actions: [...salesOn(state, player, offer), keeping(player.seat)],
      }),
    )
  },
}
