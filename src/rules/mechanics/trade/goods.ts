import type { Tradable } from '../../engine/action.js'
import { type CellIndex, required, playerAt, type Seat } from '../../engine/state.js'
import type { RuleContext } from '../../engine/rule-context.js'
import type { Phrase } from '../../engine/text.js'
import { cardPassed, type KeptState } from '../cards/kept.js'
import { cellTarget, deedAt, type DeedState, type Plot } from '../deeds/deeds.js'
import { deedPassed } from '../deeds/events.js'
import { itemName } from './events.js'

export interface Ware<State> extends Tradable {
  readonly handOver: (table: RuleContext<State>, to: Seat) => void
}

/** One kind of thing that players may trade. */
export interface Goods<State> {
  /** Whether a seat could trade any now. This is asked before every roll, so it makes no list. */
  readonly heldBy: (state: State, seat: Seat) => boolean
  readonly wares: (state: State) => Ware<State>[]
}

function labelOf(item: string): Phrase {
  return (say) => ({ ru: itemName(item, say), en: itemName(item, say) })
}

function deedWare(from: Seat, cell: CellIndex): Ware<DeedState> {
  const item = cellTarget(cell)
  return {
    seat: from,
    item,
    cell,
    label: labelOf(item),
    handOver: (table, to) => table.emit(deedPassed, { cell, from, to }),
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
    wares(state) {
      const wares: Ware<State>[] = []
      for (const plot of plots(state)) {
        const { owner, mortgaged } = deedAt(state, plot.index)
        if (owner !== null && !mortgaged && mayTrade(state, plot)) wares.push(deedWare(owner, plot.index))
      }
      return wares
    },
  }
}

/** Kept cards are interchangeable, so the oldest is handed over whichever one the offer names. */
function cardWare(from: Seat, item: string): Ware<KeptState> {
  return {
    seat: from,
    item,
    label: labelOf(item),
    handOver(table, to) {
      table.emit(cardPassed, { from, to, card: required(playerAt(table.state, from).cards[0], 'card') })
    },
  }
}

/** Kept cards that are all of one kind. */
export function keptCardGoods(kind: string): Goods<KeptState> {
  return {
    heldBy: (state, seat) => playerAt(state, seat).cards.length > 0,
    wares: ({ players }) =>
      players.flatMap(({ seat, cards }) => cards.map((_, before) => cardWare(seat, `${kind}-${before + 1}`))),
  }
}

export function waresOf<State>(goods: readonly Goods<State>[], state: State): Ware<State>[] {
  const wares: Ware<State>[] = []
  for (const kind of goods) wares.push(...kind.wares(state))
  return wares
}
