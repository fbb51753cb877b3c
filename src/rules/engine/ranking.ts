import { type CoreState, playerAt, type Seat, type Standing } from './state.js'
import type { AnyStep } from './rule-context.js'
import type { Title } from './title.js'

/** Ranks a declared winner first, then survivors by net worth and cash, then those who left, latest first. */
export function rank<State extends CoreState, Step extends AnyStep, View>(
  title: Title<State, Step, View>,
  state: State,
  winner: Seat | null,
): Standing[] {
  const merits = state.players.map(({ seat, eliminated }) => ({
    seat,
    tier: eliminated ? state.departed.indexOf(seat) : state.players.length + Number(seat === winner),
    netWorth: title.netWorth(state, seat),
    cash: title.tieBreak?.(state, seat) ?? playerAt(state, seat).cash,
  }))
  type Merit = (typeof merits)[number]
  const behind = (a: Merit, b: Merit): number => b.tier - a.tier || b.netWorth - a.netWorth || b.cash - a.cash

  return merits.toSorted(behind).map((merit) => ({
    seat: merit.seat,
    place: 1 + merits.filter((other) => behind(merit, other) > 0).length,
    netWorth: merit.netWorth,
  }))
}
