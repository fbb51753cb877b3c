import { useGameContext } from '../../game/context'
import type { SeatFragment, TitleStateFragment } from '../../generated/graphql'

type StateNamed<Name> = Extract<TitleStateFragment, { __typename: Name }>

/**
 * The state that the question on the stage is about. `game.state` would run ahead of it while an answer's moves load,
 * and give away where a wheel stops.
 */
export function useTitleState<Name extends TitleStateFragment['__typename']>(name: Name): StateNamed<Name> {
  const { state } = useGameContext().playback.base
  if (state.__typename !== name) throw new Error(`This component needs a ${name}.`)
  return state as StateNamed<Name>
}

/** The seats, as of the same move. */
export function useSeats(): SeatFragment[] {
  return useGameContext().playback.base.seats
}

export function useCash(seat: number): number {
  return useSeats()[seat]?.cash ?? 0
}
