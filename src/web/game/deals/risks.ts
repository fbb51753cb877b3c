import type { ActionFragment, LiveGameFragment } from '../../generated/graphql'
import { t } from '../../language/language'
import { isLive, rivalIn, type Side, termsOf } from './deals'

/** After these a cell cannot be traded. */
const SPOILING = ['mortgage', 'sell', 'build']

interface Pledge {
  rival: number
  give: Side
}

/** What the reader is to give in deals that are open or agreed, and in offers that wait in their queue. */
function pledgesOf({ deals, myOrders, mySeat }: LiveGameFragment): Pledge[] {
  return [
    ...deals.nodes
      .filter((deal) => isLive(deal) && !deal.awaitsMe)
      .map((deal) => ({ rival: rivalIn(deal, mySeat), give: termsOf(deal, mySeat).give })),
    ...(myOrders?.queue ?? []).flatMap(({ offer }) => (offer ? [{ rival: offer.to, give: offer.give }] : [])),
  ]
}

function endangers({ kind, cell, cashDelta, amount }: ActionFragment, give: Side, cash: number): boolean {
  if (kind === 'settle') return true
  const cost = kind === 'bid' ? (amount?.max ?? 0) : -(cashDelta ?? 0)
  if (cost > 0 && give.cash > 0 && cash - cost < give.cash) return true
  return SPOILING.includes(kind) && give.items.includes(`cell-${cell ?? ''}`)
}

/** A deal reserves nothing, and the rules do not know of it. So this warns of actions that could make one lapse. */
export function withDealWarnings(game: LiveGameFragment): LiveGameFragment {
  const pledges = pledgesOf(game)
  if (pledges.length === 0) return game
  const cash = game.seats.find(({ index }) => index === game.mySeat)?.cash ?? 0

  function warned(action: ActionFragment): ActionFragment {
    const rivals = pledges.filter(({ give }) => endangers(action, give, cash)).map(({ rival }) => rival)
    if (rivals.length === 0) return action
    const names = [...new Set(rivals)].map((seat) => game.seats[seat]?.name).join(', ')
    const warning = t(
      `Your deal with ${names} may lapse: it needs what this could use up.`,
      `Ваша сделка (${names}) может сорваться: на неё может не хватить денег или имущества.`,
    )
    return { ...action, warning: [action.warning, warning].filter(Boolean).join(' ') }
  }

  return {
    ...game,
    decisions: game.decisions.map((each) => ({ ...each, actions: each.actions.map(warned) })),
  }
}
