import type { ReactNode } from 'react'
import type { LoggedMoveFragment, MoveSource } from '../../generated/graphql'
import { t } from '../../language/language'
import { colourOf } from '../SeatName'

interface Props {
  moves: LoggedMoveFragment[]
  /** Makes each move's number a way to see the board after it. */
  onChoose?: (seq: number) => void
}

export function MoveList({ moves, onChoose }: Props): ReactNode {
  const sources: Partial<Record<MoveSource, string>> = {
    ORDERS: t('by orders', 'по поручению'),
    TIMEOUT: t('time ran out', 'время вышло'),
  }
  return (
    <ol className="plain moves">
      {moves
        .filter(({ events }) => events.length > 0)
        .map(({ seq, seat, source, events }) => (
          <li key={seq} style={{ borderColor: seat === null ? undefined : colourOf(seat) }}>
            <span>
              {events.map(({ __typename, text }, place) => (
                <span key={place} className={__typename === 'TurnStartedEvent' ? 'faint' : undefined}>
                  {text}{' '}
                </span>
              ))}
              {sources[source] && <span className="stamp">{sources[source]}</span>}
            </span>
            {onChoose && (
              <button
                className="link"
                title={t('Show the board after this move', 'Показать поле после этого хода')}
                onClick={() => onChoose(seq)}
              >
                {seq}
              </button>
            )}
          </li>
        ))}
    </ol>
  )
}
