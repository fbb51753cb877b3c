import { required, playerAt, type Seat } from '../../../engine/state.js'
import { BANK, cashOf, pay } from '../../../mechanics/money.js'
import { askUnlessForced, declineChoice } from '../../../mechanics/asking.js'
import {
  type BusinessmanAsk,
  type BusinessmanChoice,
  type BusinessmanState,
  editionOf,
  type HandlersOf,
  type VisitStep,
} from '../state.js'
import { colourName, COLOURS } from './colours.js'
import { exchangeVisitBegan, exchangeVisitEnded } from './events.js'
import { playFromHand } from './hands.js'
import { changesTo, movePrices, priceMoverPayout } from './prices.js'
import { buyShares, obtainable, priceOf, shareSales, sharesOf, upToShares } from './shares.js'

export const SHARE_LIMIT = 4

function purchases(state: BusinessmanState, seat: Seat): BusinessmanChoice[] {
  const counted =
    state.options.shareLimit === 'holding'
      ? sharesOf(state, seat)
      : required(state.turn.visit, 'visit').bought
  const choices: BusinessmanChoice[] = []
  for (const colour of COLOURS) {
    const most = obtainable(state, seat, colour, SHARE_LIMIT - counted[colour])
    if (most <= 0) continue
    const price = priceOf(state, colour)
    choices.push({
      kind: 'buyShares',
      target: colour,
      amount: upToShares(most),
      flow: 'aside',
      label: (say) => ({
        ru: `Купить ${colourName(colour, say)} акции по ${say.money(price)}`,
        en: `Buy ${colourName(colour, say)} shares at ${say.money(price)}`,
      }),
      perform: (context, { amount }) => buyShares(context, seat, colour, required(amount, 'amount')),
    })
  }
  return choices
}

function cardPlays(state: BusinessmanState, seat: Seat): BusinessmanChoice[] {
  const choices: BusinessmanChoice[] = []
  for (const card of new Set(playerAt(state, seat).hand)) {
    for (const { suffix, label, priceAfter } of required(editionOf(state).exchangeCards.get(card), 'card')
      .plays) {
      const changes = changesTo(state, priceAfter)
      choices.push({
        kind: 'playCard',
        target: card + suffix,
        card,
        cashDelta: priceMoverPayout(state, seat, changes),
        label,
        perform(context) {
          playFromHand(context, seat, card, () => movePrices(context, seat, changes))
          context.emit(exchangeVisitEnded, { seat })
        },
      })
    }
  }
  return choices
}

/** Any card can always be played, so a visitor is asked whatever their hand holds. */
function atExchange(state: BusinessmanState, seat: Seat): BusinessmanAsk {
  const leave: BusinessmanChoice = {
    kind: 'leave',
    isDefault: true,
    label: () => ({ ru: 'Уйти с биржи', en: 'Leave the exchange' }),
    perform: (context) => context.emit(exchangeVisitEnded, { seat }),
  }
  return {
    seat,
    kind: 'exchange',
    prompt: () => ({
      ru: 'Вы на бирже. Покупайте и продавайте акции; сыгранная карточка завершает визит.',
      en: 'You are at the exchange. Buy and sell shares; playing a card ends the visit.',
    }),
    actions: [leave, ...purchases(state, seat), ...shareSales(state, seat), ...cardPlays(state, seat)],
  }
}

function atBroker(state: BusinessmanState, { seat }: VisitStep): BusinessmanAsk {
  const fee = editionOf(state).brokerFee
  const cell = playerAt(state, seat).position
  const hire: BusinessmanChoice = {
    kind: 'visitExchange',
    cashDelta: -fee,
    label: (say) => ({ ru: `Заплатить ${say.money(fee)}`, en: `Pay ${say.money(fee)}` }),
    perform(context) {
      pay(context, seat, BANK, fee, 'brokerFee')
      context.next({ step: 'visitExchange', seat })
    },
  }
  return {
    seat,
    kind: 'broker',
    cell,
    sum: fee,
    prompt: (say) => ({
      ru: `Маклер проведёт вас на биржу за ${say.money(fee)}.`,
      en: `The broker will take you to the exchange for ${say.money(fee)}.`,
    }),
    actions: [...(cashOf(state, seat) >= fee ? [hire] : []), declineChoice(seat, cell)],
  }
}

export const visitSteps: HandlersOf<VisitStep> = {
  broker: askUnlessForced(atBroker),
  visitExchange(context, { seat }) {
    context.emit(exchangeVisitBegan, { seat })
    context.next({ step: 'atExchange', seat })
  },
  atExchange: { ask: (state, { seat }) => [atExchange(state, seat)] },
}
