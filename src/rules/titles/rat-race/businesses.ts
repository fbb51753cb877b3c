import type { Deck } from '../../engine/components.js'
import { type Money, playerAt, type Seat } from '../../engine/state.js'
import { canTurnUp } from '../../mechanics/cards/discards.js'
import { assetTitle } from './card-names.js'
import { withSideActions } from './side-actions.js'
import { businessExpanded } from './events/assets.js'
import { jobRegained } from './events/career.js'
import { isRich } from './goals.js'
import { drawOpportunity } from './opportunities.js'
import { loseAssets, targetOf } from './sales.js'
import { businessesOf, owns } from './sheet.js'
import {
  type AskingStep,
  type Asset,
  editionOf,
  type RatRaceChoice,
  type RatRaceContext,
  type RatRacePlayer,
  type RatRaceState,
} from './state.js'

function decksOpenTo(state: RatRaceState, player: RatRacePlayer): Deck[] {
  const { small, medium, large } = editionOf(state)
  const poor = owns(player, 'mediumBusiness') ? [medium] : [small, medium]
  return (isRich(player) ? [large] : poor).filter((deck) => canTurnUp(state, deck))
}

export const businessDeckStep: AskingStep<'businessDeck'> = {
  ask(state, { seat }) {
    const player = playerAt(state, seat)
    const open = decksOpenTo(state, player)
    if (open.length < 2) return []
    return [
      withSideActions(state, player, {
        kind: 'businessDeck',
        cell: player.position,
        prompt: () => ({
          ru: 'Какой бизнес будем смотреть?',
          en: 'Which kind of business will you look at?',
        }),
        actions: open.map((deck) => ({
          kind: 'draw',
          target: deck.id,
          isDefault: deck === editionOf(state).small,
          label: () => deck.name,
          perform: (context) => drawOpportunity(context, seat, deck),
        })),
      }),
    ]
  },
  otherwise(context, { seat }) {
    const [deck] = decksOpenTo(context.state, playerAt(context.state, seat))
    if (deck) drawOpportunity(context, seat, deck)
  },
}

export function expandable({ employed, assets }: RatRacePlayer): Asset[] {
  return employed ? [] : assets.filter(({ kind }) => kind === 'smallBusiness')
}

function expand(context: RatRaceContext, seat: Seat, { id, card, income }: Asset, sum: Money): void {
  context.emit(businessExpanded, { seat, asset: id, card, income: income + sum })
}

export const expansionStep: AskingStep<'expansion'> = {
  ask(state, { seat, card, sum }) {
    const player = playerAt(state, seat)
    const businesses = expandable(player)
    if (businesses.length < 2) return []
    const actions = businesses.map((business, age): RatRaceChoice => ({
      kind: 'expand',
      target: targetOf(business),
      card: business.card,
      isDefault: age === 0,
      cashDelta: 0,
      cashflowDelta: sum,
      label: () => assetTitle(business.card),
      perform: (context) => expand(context, seat, business, sum),
    }))
    return [
      withSideActions(state, player, {
        kind: 'expansion',
        card,
        sum,
        prompt: (say) => ({
          ru: `Какой бизнес станет приносить на ${say.money(sum)} больше?`,
          en: `Which business is to earn ${say.money(sum)} more?`,
        }),
        actions,
      }),
    ]
  },
  otherwise(context, { seat, sum }) {
    const [only] = expandable(playerAt(context.state, seat))
    if (only) expand(context, seat, only, sum)
  },
}

export function loseNewestBusiness(context: RatRaceContext, player: RatRacePlayer): void {
  const businesses = businessesOf(player)
  loseAssets(context, player.seat, businesses.slice(-1))
  if (businesses.length === 1 && !player.employed) context.emit(jobRegained, { seat: player.seat })
}
