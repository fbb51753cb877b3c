import { type Deck, deckOf } from '../../engine/components.js'
import { playerAt, type Seat } from '../../engine/state.js'
import type { Phrase } from '../../engine/text.js'
import { turnUp } from '../../mechanics/cards/discards.js'
import { BANK, pay } from '../../mechanics/money.js'
import type { Opportunity } from './edition.js'
import { declining, cashAndLuxuriesOf, withSideActions } from './side-actions.js'
import { couldPayFor, mustQuitFor, waysToBuy } from './buying.js'
import type { DealFace, OddJobFace, SharesFace } from './data/chance-faces.js'
import { okDeputiesOf, useDeputies } from './deputies.js'
import { shareholdingChanged } from './events/assets.js'
import { opportunityPassed } from './events/cards.js'
import {
  type AskingStep,
  editionOf,
  type RatRaceChoice,
  type RatRaceContext,
  type RatRacePlayer,
  type RatRaceState,
} from './state.js'

export function drawOpportunity(context: RatRaceContext, seat: Seat, deck: Deck): void {
  const card = turnUp(context, seat, deck)
  if (card) context.next({ step: 'opportunity', seat, card: card.id })
}

function doingOddJob({ seat }: RatRacePlayer, { amount }: OddJobFace): RatRaceChoice {
  return {
    kind: 'accept',
    cashDelta: amount,
    cashflowDelta: 0,
    label: (say) => ({ ru: `Заработать ${say.money(amount)}`, en: `Earn ${say.money(amount)}` }),
    perform: (context) => pay(context, BANK, seat, amount, 'oddJob'),
  }
}

function makingDeal({ seat }: RatRacePlayer, { amount, profit, deputies }: DealFace): RatRaceChoice {
  return {
    kind: 'accept',
    cashDelta: profit - amount,
    cashflowDelta: 0,
    label: () => ({ ru: 'Провернуть сделку', en: 'Make the deal' }),
    perform(context) {
      pay(context, seat, BANK, amount, 'deal')
      useDeputies(context, seat, deputies)
      pay(context, BANK, seat, profit, 'deal')
    },
  }
}

function buyingShares(
  { seat, cash, shares }: RatRacePlayer,
  { company, amount: price, min, max }: SharesFace,
): RatRaceChoice {
  return {
    kind: 'buyShares',
    target: `shares-${company}`,
    amount: { min, max: Math.min(max, Math.floor(cash / price)), step: 1, unit: 'shares' },
    cashflowDelta: 0,
    label: (say) => ({ ru: `Купить акции по ${say.money(price)}`, en: `Buy shares at ${say.money(price)}` }),
    perform(context, { amount: bought = 0 }) {
      const { count = 0, cost = 0 } = shares.find((held) => held.company === company) ?? {}
      pay(context, seat, BANK, bought * price, 'purchase')
      context.emit(shareholdingChanged, { seat, company, count: count + bought, cost: cost + bought * price })
    },
  }
}

/** Uses public facts only, so it counts every deputy, whether marked OK or not. */
function isWithinReach(state: RatRaceState, player: RatRacePlayer, card: Opportunity): boolean {
  if (card.kind === 'oddJob') return true
  if (card.kind === 'shares') return cashAndLuxuriesOf(player) >= card.amount * card.min
  if (player.deputies.length < (card.deputies ?? 0)) return false
  return card.kind === 'deal' ? cashAndLuxuriesOf(player) >= card.amount : couldPayFor(state, player, card)
}

function waysToTake(state: RatRaceState, player: RatRacePlayer, card: Opportunity): RatRaceChoice[] {
  switch (card.kind) {
    case 'oddJob':
      return [doingOddJob(player, card)]
    case 'shares':
      return player.cash >= card.amount * card.min ? [buyingShares(player, card)] : []
    case 'deal':
      return player.cash >= card.amount && okDeputiesOf(player) >= card.deputies
        ? [makingDeal(player, card)]
        : []
    default:
      return waysToBuy(state, player, card)
  }
}

const DECISION_KINDS: Readonly<Record<string, string>> = { chance: 'chance', purchases: 'luxury' }

function promptFor({ text }: Opportunity, mustQuit: boolean): Phrase {
  return (say) => ({
    ru: `${text(say).ru} ${mustQuit ? 'Для второго бизнеса нужно сначала уйти с работы.' : 'Берёте?'}`,
    en: `${text(say).en} ${mustQuit ? 'To open a second business, quit your job first.' : 'Will you take it?'}`,
  })
}

export const opportunityStep: AskingStep<'opportunity'> = {
  ask(state, { seat, card: id }) {
    const player = playerAt(state, seat)
    const card = editionOf(state).opportunityCard(id)
    if (!isWithinReach(state, player, card)) return []
    const passing: RatRaceChoice = {
      ...declining(seat, player.position),
      perform: (context) => context.emit(opportunityPassed, { seat, card: id }),
    }
    return [
      withSideActions(state, player, {
        kind: DECISION_KINDS[deckOf(id)] ?? 'business',
        card: id,
        sum: card.amount,
        prompt: promptFor(card, mustQuitFor(player, card.kind)),
        actions: [...waysToTake(state, player, card), passing],
      }),
    ]
  },
  otherwise: (context, { seat, card }) => context.emit(opportunityPassed, { seat, card }),
}
