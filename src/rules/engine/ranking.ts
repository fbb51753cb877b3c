import { type CoreState, playerAt, type Seat, type Standing } from './state.js'
import type { AnyStep } from './rule-context.js'
import type { Title } from './title.js'

/** Ranks a declared winner first, then survivors by net worth and cash, then those who left, latest first. */
export function rank<State extends CoreState, Step extends AnyStep, View>(
  title: Title<State, Step, View>,
  state: State,
  winner: Seat | null,
): Standing[] {
  const scores = state.players.map(({ seat, eliminated }) => ({
    seat,
    tier: eliminated ? state.departed.indexOf(seat) : state.players.length + Number(seat === winner),
    netWorth: title.netWorth(state, seat),
    cash: title.tieBreak?.(state, seat) ?? playerAt(state, seat).cash,
  }))
  type Score = (typeof scores)[number]
  const behind = (a: Score, b: Score): number => b.tier - a.tier || b.netWorth - a.netWorth || b.cash - a.cash

  return scores.toSorted(behind).map((merit) => ({
    seat: merit.seat,
    place: 1 + scores.filter((other) => behind(merit, other) > 0).length,
    netWorth: merit.netWorth,
  }))
}
