import type { ReactNode } from 'react'
import type { LoggedMoveFragment, MoveSource } from '../../generated/graphql'
import { t } from '../../language/language'
import { useGameContext } from '../context'
import { colourOf } from '../SeatName'

interface Props {
  moves: LoggedMoveFragment[]
  /** Makes each move's number a way to see the board after it. */
  onChoose?: (seq: number) => void
}

export function MoveList({ moves, onChoose }: Props): ReactNode {
  const { seats } = useGameContext().game

  /** Marks a move that was made in a person's name. */
  function markOf(source: MoveSource, seat: number | null): string | null {
    if (source === 'ORDERS') return t('by orders', 'по поручению')
    if (source === 'TIMEOUT') return t('time ran out', 'время вышло')
    return source === 'BOT' && seats[seat ?? -1]?.isBot === false ? t('by a stand-in', 'ход бота') : null
  }

  return (
    <ol className="plain moves">
      {moves
        .filter(({ story }) => story.length > 0)
        .map(({ seq, seat, source, story }) => (
          <li key={seq} style={{ borderColor: seat === null ? undefined : colourOf(seat) }}>
            <span>
              {story.join(' ')}{' '}
              {markOf(source, seat) && <span className="stamp">{markOf(source, seat)}</span>}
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
