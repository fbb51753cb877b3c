import { request } from '../../api/request'
import { graphql } from '../../generated'
import type { LiveGameFragment, SetOrdersInput } from '../../generated/graphql'
import { useGameContext } from '../context'

export type Orders = NonNullable<LiveGameFragment['myOrders']>

export const SET_ORDERS = graphql(`
  mutation SetOrders($input: SetOrdersInput!) {
    setOrders(input: $input) {
      id
    }
  }
`)

export function useSetOrders(): (changes: Partial<SetOrdersInput>) => Promise<unknown> {
  const { game, connection } = useGameContext()
  return (changes) => request(SET_ORDERS, { input: { ...changes, gameId: game.id } }).then(connection.refresh)
}
