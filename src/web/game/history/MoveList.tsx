import type { ReactNode } from 'react'
import type { LoggedMoveFragment, MoveSource } from '../../generated/graphql'
import { t } from '../../language/language'
import { useGameContext } from '../context'
import { colourOf } from '../SeatName'

interface Props {
  moves: LoggedMoveFragment[]
  /** Each move's number leads to the board after it. */
  onChoose: (seq: number) => void
}

export function MoveList({ moves, onChoose }: Props): ReactNode {
  return (
    <ol className="plain moves">
      {moves
        .filter(({ story }) => story.length > 0)
        .map((move) => (
          <li key={move.seq} style={{ borderColor: move.seat === null ? undefined : colourOf(move.seat) }}>
            <span>
              {move.story.join(' ')} <MoveMark move={move} />
            </span>
            <button
              className="link"
              title={t('Show the board after this move', 'Показать поле после этого хода')}
              onClick={() => onChoose(move.seq)}
            >
              {move.seq}
            </button>
          </li>
        ))}
    </ol>
  )
}

/** Marks a move that was made in a person's name. */
export function MoveMark({ move }: { move: LoggedMoveFragment | undefined }): ReactNode {
  const isPerson = useGameContext().game.seats[move?.seat ?? -1]?.isBot === false
  const marks: Partial<Record<MoveSource, string | false>> = {
    ORDERS: t('by orders', 'по поручению'),
    TIMEOUT: t('time ran out', 'время вышло'),
    BOT: isPerson && t('by a stand-in', 'ход бота'),
  }
  const mark = move && marks[move.source]
  return mark && <span className="stamp">{mark}</span>
}
