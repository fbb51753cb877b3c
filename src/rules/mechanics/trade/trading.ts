import type { Bundle, Offer } from '../../engine/action.js'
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
import { type Goods, type Ware, waresOf } from './goods.js'
import { canOffer, objectionTo } from './terms.js'

const MAX_OFFERS_IN_A_TURN = 3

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
  const { offer, offersMade = 0 } = state.turn

  if (offer && isPlaying(state, offer.to)) {
    const others = actions.map((choice) => withdrawing(seat, choice))
    return [
      { ...question, actions: [...others, withdrawal(seat)] },
      askToAnswer(state, waresOf(goods, state), seat, offer),
    ]
  }
  if (offersMade >= MAX_OFFERS_IN_A_TURN || !canOffer(state, goods, seat)) return [question]
  return [{ ...question, actions: [...actions, proposal(state, goods, seat)] }]
}

function proposal<State extends TradeState>(
  state: State,
  goods: readonly Goods<State>[],
  seat: Seat,
): Choice<State> {
  let wares: Ware<State>[] | undefined
  const tradable = (): Ware<State>[] => (wares ??= waresOf(goods, state))
  const recorded = ({ items, cash }: Bundle): { items: string[]; cash: number } => ({
    items: [...items],
    cash,
  })
  return {
    kind: 'offer',
    flow: 'aside',
    offer: { tradable, objection: (offer) => objectionTo(state, tradable(), seat, offer) },
    label: () => ({ ru: 'Предложить сделку', en: 'Offer a trade' }),
    perform(table, action) {
      const { to, give, take } = required(action.offer, 'offer')
      table.emit(offered, { seat, to, give: recorded(give), take: recorded(take) })
    },
  }
}

function withdrawal(seat: Seat): Choice<TradeState> {
  return {
    kind: 'withdraw',
    flow: 'aside',
    label: () => ({ ru: 'Отозвать предложение', en: 'Withdraw the offer' }),
    perform: (table) => table.emit(offerWithdrawn, { seat }),
  }
}

function withdrawing<State extends TradeState, Step>(
  seat: Seat,
  choice: Choice<State, Step>,
): Choice<State, Step> {
  return {
    ...choice,
    perform(table, action) {
      table.emit(offerWithdrawn, { seat })
      choice.perform(table, action)
    },
  }
}

function askToAnswer<State extends TradeState>(
  state: State,
  wares: readonly Ware<State>[],
  from: Seat,
  offer: Offer,
): Ask<State> {
  const { to, give, take } = offer
  const deliver = (table: RuleContext<State>, giver: Seat, taker: Seat, { items, cash }: Bundle): void => {
    pay(table, giver, taker, cash, 'trade')
    for (const ware of wares)
      if (ware.seat === giver && items.includes(ware.item)) ware.handOver(table, taker)
  }
  const accept: Choice<State> = {
    kind: 'accept',
    cashDelta: give.cash - take.cash,
    flow: 'stays',
    label: () => ({ ru: 'Принять', en: 'Accept' }),
    perform(table) {
      table.emit(offerAccepted, { seat: to })
      deliver(table, from, to, give)
      deliver(table, to, from, take)
    },
  }
  const refuse: Choice<State> = {
    kind: 'refuse',
    isDefault: true,
    flow: 'stays',
    label: () => ({ ru: 'Отклонить', en: 'Refuse' }),
    perform: (table) => table.emit(offerRefused, { seat: to }),
  }
  return {
    seat: to,
    kind: 'offer',
    offer: { from, to, give, take },
    prompt: (say) => ({
      ru: `${say.seat(from)} предлагает вам ${bundleName(give, say)} в обмен на ${bundleName(take, say)}.`,
      en: `${say.seat(from)} offers you ${bundleName(give, say)} for ${bundleName(take, say)}.`,
    }),
    actions: objectionTo(state, wares, from, offer) === null ? [accept, refuse] : [refuse],
  }
}
