import type { Tradable } from '../../engine/action.js'
import { type CellIndex, required, playerAt, type Seat } from '../../engine/state.js'
import type { RuleContext } from '../../engine/rule-context.js'
import type { Phrase } from '../../engine/text.js'
import { cardPassed, type KeptState } from '../cards/kept.js'
import { cellTarget, deedAt, type DeedState, type Plot } from '../deeds/deeds.js'
import { deedPassed } from '../deeds/events.js'
import { itemName } from './items.js'

export interface TradeItem<State> extends Tradable {
  readonly handOver: (context: RuleContext<State>, to: Seat) => void
}

/** One kind of thing that players may trade. */
export interface Goods<State> {
  /** Whether a seat could trade any now. This is asked before every roll, so it makes no list. */
  readonly heldBy: (state: State, seat: Seat) => boolean
  readonly tradeItems: (state: State) => TradeItem<State>[]
}

function labelOf(item: string): Phrase {
  return (say) => ({ ru: itemName(item, say), en: itemName(item, say) })
}

function deedItem(from: Seat, cell: CellIndex): TradeItem<DeedState> {
  const item = cellTarget(cell)
  return {
    seat: from,
    item,
    cell,
    label: labelOf(item),
    handOver: (context, to) => context.emit(deedPassed, { cell, from, to }),
  }
}

/** Unmortgaged plots, as far as `mayTrade` allows. */
export function deedGoods<State extends DeedState>(
  plots: (state: State) => readonly Plot[],
  mayTrade: (state: State, plot: Plot) => boolean = () => true,
): Goods<State> {
  return {
    heldBy: (state, seat) =>
      plots(state).some((plot) => {
        const { owner, mortgaged } = deedAt(state, plot.index)
        return owner === seat && !mortgaged && mayTrade(state, plot)
      }),
    tradeItems(state) {
      const tradeItems: TradeItem<State>[] = []
      for (const plot of plots(state)) {
        const { owner, mortgaged } = deedAt(state, plot.index)
        if (owner !== null && !mortgaged && mayTrade(state, plot))
          tradeItems.push(deedItem(owner, plot.index))
      }
      return tradeItems
    },
  }
}

/** Kept cards are interchangeable, so the oldest is handed over whichever one the offer names. */
function cardItem(from: Seat, item: string): TradeItem<KeptState> {
  return {
    seat: from,
    item,
    label: labelOf(item),
    handOver(context, to) {
      context.emit(cardPassed, { from, to, card: required(playerAt(context.state, from).cards[0], 'card') })
    },
  }
}

/** Kept cards that are all of one kind. */
export function keptCardGoods(kind: string): Goods<KeptState> {
  return {
    heldBy: (state, seat) => playerAt(state, seat).cards.length > 0,
    tradeItems: ({ players }) =>
      players.flatMap(({ seat, cards }) => cards.map((_, before) => cardItem(seat, `${kind}-${before + 1}`))),
  }
}

export function tradeItemsOf<State>(goods: readonly Goods<State>[], state: State): TradeItem<State>[] {
  const tradeItems: TradeItem<State>[] = []
  for (const kind of goods) tradeItems.push(...kind.tradeItems(state))
  return tradeItems
}
