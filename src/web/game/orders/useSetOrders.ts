import { request } from '../../api/request'
import { graphql } from '../../generated'
import type { LiveGameFragment, SetOrdersInput } from '../../generated/graphql'
import { useTable } from '../table'

export type Orders = NonNullable<LiveGameFragment['myOrders']>

const SET_ORDERS = graphql(`
  mutation SetOrders($input: SetOrdersInput!) {
    setOrders(input: $input) {
      id
    }
  }
`)

export function useSetOrders(): (changes: Partial<SetOrdersInput>) => Promise<unknown> {
  const { game, line } = useTable()
  return (changes) => request(SET_ORDERS, { input: { ...changes, gameId: game.id } }).then(line.refresh)
}
