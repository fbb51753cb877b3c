// A server asks about a deal outside the rules, at any moment. These steps let a sampled game ask about it too.
import type { Offer } from '../engine/action.js'
import { defineEvent } from '../engine/event.js'
import type { AnyStep, Handlers, RuleContext } from '../engine/rule-context.js'
import { isPlaying, type Seat } from '../engine/state.js'
import type { Title } from '../engine/title.js'
import type { TradeState } from '../mechanics/trade/events.js'
import type { TradeItem } from '../mechanics/trade/goods.js'
import { objectionTo } from '../mechanics/trade/terms.js'
import { exchange, offerQuestion } from '../mechanics/trade/trading.js'

type Deal = Offer & { readonly from: Seat }
type DealStep =
  { readonly step: 'answerDeal'; readonly deal: Deal } | { readonly step: 'closeDeal'; readonly deal: Deal }

interface DealState extends TradeState {
  turn: TradeState['turn'] & { dealAgreed?: boolean }
}

const dealAgreed = defineEvent({
  type: 'dealAgreed',
  description: 'In a sampled game, a deal was agreed.',
  fields: {},
  apply(state: DealState) {
    state.turn.dealAgreed = true
  },
  text: () => ({ ru: 'Сделка согласована.', en: 'The deal is agreed.' }),
})

/** The answer comes first. The exchange waits for the end of the turn, since an auction or a debt may be open. */
export function aroundDeal(steps: readonly AnyStep[], deal: Deal): AnyStep[] {
  const [answer, close]: [DealStep, DealStep] = [
    { step: 'answerDeal', deal },
    { step: 'closeDeal', deal },
  ]
  return [answer, ...steps, close]
}

/** The title, able to run the steps of a deal if there are any among these. */
export function withDealSteps(title: Title, steps: readonly AnyStep[]): Title {
  if (!steps.some(({ step }) => step === 'closeDeal')) return title
  const handlers: Handlers<DealState, DealStep, DealStep> = {
    answerDeal: {
      ask(_, { deal }) {
        const question = offerQuestion(deal.from, deal)
        const actions = question.actions.map((action) => ({
          ...action,
          perform: (context: RuleContext<DealState>) => {
            if (action.kind === 'accept') context.emit(dealAgreed, {})
          },
        }))
        return [{ ...question, actions }]
      },
    },
    closeDeal(context, { deal }) {
      const { state } = context
      // What a title lists as tradable are its trade items.
      const items = (title.tradable?.(state) ?? []) as TradeItem<DealState>[]
      const stands = isPlaying(state, deal.from) && objectionTo(state, items, deal.from, deal) === null
      if (state.turn.dealAgreed && stands) exchange(context, items, deal.from, deal)
    },
  }
  return {
    ...title,
    events: [...title.events, dealAgreed],
    steps: { ...title.steps, ...(handlers as object) },
  }
}
