import { useGameContext } from '../../game/context'
import type { TitleStateFragment } from '../../generated/graphql'

type StateNamed<Name> = Extract<TitleStateFragment, { __typename: Name }>

/** The title's state as it is now, which a decision is about. `display` may still show an earlier move. */
export function usePresent<Name extends TitleStateFragment['__typename']>(name: Name): StateNamed<Name> {
  const { state } = useGameContext().game
  if (state?.__typename !== name) throw new Error(`This component needs a ${name}.`)
  return state as StateNamed<Name>
}

/** The cash that a seat has now. */
export function useCash(seat: number): number {
  return useGameContext().game.seats[seat]?.cash ?? 0
}
