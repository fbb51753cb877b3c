import { createContext, use } from 'react'
import type { Operation } from '../api/request'
import { type Query, useQuery } from '../api/useQuery'
import type { GameStatus, TitleId } from '../generated/graphql'
import { t } from '../language/language'

interface Operator {
  /** The server's admin token; without one, the signed-in user's own is sent. */
  token?: string
  titles: { id: TitleId; name: string }[]
}

export const OperatorContext = createContext<Operator>({ titles: [] })

export function useAdminQuery<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
): Query<Result> {
  return useQuery(operation, variables, { token: use(OperatorContext).token, keepPreviousData: true })
}

export function useTitleName(): (title: TitleId) => string {
  const { titles } = use(OperatorContext)
  return (title) => titles.find(({ id }) => id === title)?.name ?? title
}

export const STATUSES = ['OPEN', 'ACTIVE', 'FINISHED', 'ABANDONED'] as const

export function statusName(status: GameStatus): string {
  return {
    OPEN: t('Open', 'Набор'),
    ACTIVE: t('In play', 'Идёт'),
    FINISHED: t('Finished', 'Окончена'),
    ABANDONED: t('Abandoned', 'Отменена'),
  }[status]
}
