import type { Bundle, LegalAction, Offer } from '../../engine/action.js'
import type { Question } from '../../engine/decision.js'
import { required, isPlaying, type Seat } from '../../engine/state.js'
import type { Ask, Choice, RuleContext } from '../../engine/rule-context.js'
import { pay } from '../money.js'
import {
  bundleName,
  offerAccepted,
  offered,
  offerRefused,
  offerWithdrawn,
  type TradeState,
} from './events.js'
import { type Goods, type TradeItem, tradeItemsOf } from './goods.js'
import { canOffer, objectionTo } from './terms.js'

const MAX_OFFERS_IN_A_TURN = 3

export function hasOffersLeft({ turn }: TradeState): boolean {
  return (turn.offersMade ?? 0) < MAX_OFFERS_IN_A_TURN
}

/**
 * Adds trading to the active player's question before a roll. While their offer is open, its recipient is
 * asked too, and anything that the proposer does withdraws it.
 */
export function withTrading<State extends TradeState, Step>(
  goods: readonly Goods<State>[],
  state: State,
  question: Ask<State, Step>,
): Ask<State, Step>[] {
  const { seat, actions } = question
  const { offer } = state.turn

  if (offer && isPlaying(state, offer.to)) {
    const others = actions.map((choice) => withdrawing(seat, choice))
    return [
      { ...question, actions: [...others, withdrawal(seat)] },
      askToAnswer(state, tradeItemsOf(goods, state), seat, offer),
    ]
  }
  if (!hasOffersLeft(state) || !canOffer(state, goods, seat)) return [question]
  return [{ ...question, actions: [...actions, proposal(state, goods, seat)] }]
}

function proposal<State extends TradeState>(
  state: State,
  goods: readonly Goods<State>[],
  seat: Seat,
): Choice<State> {
  let tradeItems: TradeItem<State>[] | undefined
  const tradable = (): TradeItem<State>[] => (tradeItems ??= tradeItemsOf(goods, state))
  const recorded = ({ items, cash }: Bundle): { items: string[]; cash: number } => ({
    items: [...items],
    cash,
  })
  return {
    kind: 'offer',
    flow: 'aside',
    offer: { tradable, objection: (offer) => objectionTo(state, tradable(), seat, offer) },
    label: () => ({ ru: 'Предложить сделку', en: 'Offer a trade' }),
    perform(context, action) {
      const { to, give, take } = required(action.offer, 'offer')
      context.emit(offered, { seat, to, give: recorded(give), take: recorded(take) })
    },
  }
}

function withdrawal(seat: Seat): Choice<TradeState> {
  return {
    kind: 'withdraw',
    flow: 'aside',
    label: () => ({ ru: 'Отозвать предложение', en: 'Withdraw the offer' }),
    perform: (context) => context.emit(offerWithdrawn, { seat }),
  }
}

function withdrawing<State extends TradeState, Step>(
  seat: Seat,
  choice: Choice<State, Step>,
): Choice<State, Step> {
  return {
    ...choice,
    perform(context, action) {
      context.emit(offerWithdrawn, { seat })
      choice.perform(context, action)
    },
  }
}

function askToAnswer<State extends TradeState>(
  state: State,
  tradeItems: readonly TradeItem<State>[],
  from: Seat,
  offer: Offer,
): Ask<State> {
  const { to } = offer
  // The spreads come last, since V8 is slow to add fields to a copy.
  const accept: Choice<State> = {
    flow: 'stays',
    perform(context) {
      context.emit(offerAccepted, { seat: to })
      exchange(context, tradeItems, from, offer)
    },
    ...acceptance(offer),
  }
  const refuse: Choice<State> = {
    flow: 'stays',
    perform: (context) => context.emit(offerRefused, { seat: to }),
    ...REFUSAL,
  }
  const isLegal = objectionTo(state, tradeItems, from, offer) === null
  return { ...offerQuestion(from, offer), actions: isLegal ? [accept, refuse] : [refuse] }
}

/** Hands over both sides of a legal offer. */
export function exchange<State extends TradeState>(
  context: RuleContext<State>,
  tradeItems: readonly TradeItem<State>[],
  from: Seat,
  { to, give, take }: Offer,
): void {
  const deliver = (giver: Seat, taker: Seat, { items, cash }: Bundle): void => {
    pay(context, giver, taker, cash, 'trade')
    for (const tradeItem of tradeItems)
      if (tradeItem.seat === giver && items.includes(tradeItem.item)) tradeItem.handOver(context, taker)
  }
  deliver(from, to, give)
  deliver(to, from, take)
}

const REFUSAL: LegalAction = {
  kind: 'refuse',
  isDefault: true,
  label: () => ({ ru: 'Отклонить', en: 'Refuse' }),
}

function acceptance({ give, take }: Offer): LegalAction {
  return { kind: 'accept', cashDelta: give.cash - take.cash, label: () => ({ ru: 'Принять', en: 'Accept' }) }
}

/** What the recipient of a legal offer is asked. */
export function offerQuestion(from: Seat, offer: Offer): Question {
  const { to, give, take } = offer
  return {
    seat: to,
    kind: 'offer',
    offer: { from, to, give, take },
    prompt: (say) => ({
      ru: `${say.seat(from)} предлагает вам ${bundleName(give, say)} в обмен на ${bundleName(take, say)}.`,
      en: `${say.seat(from)} offers you ${bundleName(give, say)} for ${bundleName(take, say)}.`,
    }),
    actions: [acceptance(offer), REFUSAL],
  }
}
