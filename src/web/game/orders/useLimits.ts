import { useEffect } from 'react'
import { type ApiError, request } from '../../api/request'
import { useQuery } from '../../api/useQuery'
import type { SetOrdersInput } from '../../generated/graphql'
import { optionsField } from '../../titles/variants'
import { useGameContext } from '../context'
import type { LimitsReply } from './titleLimits'
import { useSetOrders } from './useSetOrders'

export interface SavedLimits {
  data: object | undefined
  error: ApiError | undefined
  /** Sets these orders, and with them the limits that `change` makes of the server's latest. */
  save: (orders: Partial<SetOrdersInput>, change?: (limits: object) => object) => Promise<void>
}

const limitsIn = (reply: LimitsReply | undefined): object | undefined => reply?.game?.myOrders?.limits

/** The reader's limits, kept up to date with changes made on any device. */
export function useLimits(): SavedLimits {
  const { game, staticData, theme, connection } = useGameContext()
  const { query } = theme.limits
  const { data, error, mutate } = useQuery(query, { id: game.id }, { keepPreviousData: true })
  const setOrders = useSetOrders()
  useEffect(() => void mutate(), [connection.pushes, mutate])

  return {
    data: limitsIn(data),
    error,
    async save(orders, change) {
      const latest = change && limitsIn(await request(query, { id: game.id }))
      await setOrders({ ...orders, ...(latest && { [optionsField(staticData.title.id)]: change(latest) }) })
      await mutate()
    },
  }
}
