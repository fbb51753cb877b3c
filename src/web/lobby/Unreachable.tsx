import type { ReactNode } from 'react'
import { useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import { t } from '../language/language'

const UNREACHABLE = graphql(`
  query UnreachableSeats($gameId: ID!) {
    game(id: $gameId) {
      unreachableSeats
    }
  }
`)

/** Marks a seat whose player will not be told of their turn. The marks of one game share a request. */
export function Unreachable({ gameId, seat }: { gameId: string; seat: number }): ReactNode {
  const { data } = useQuery(UNREACHABLE, { gameId }, { dedupingInterval: 500 })
  if (!data?.game?.unreachableSeats.includes(seat)) return null
  return (
    <span
      className="stamp red"
      title={t('Gets no word of their turn', 'Не получает уведомлений о своём ходе')}
    >
      {t('Not notified', 'Без уведомлений')}
    </span>
  )
}
