import { Undo2 } from 'lucide-react'
import { type ReactNode, useId } from 'react'
import { t } from '../../language/language'
import { useGameContext } from '../context'

/** Undoes the reader's last move, and says which that is. While there is none, it only holds its place. */
export function TakeBack(): ReactNode {
  const { game, player, log } = useGameContext()
  const id = useId()
  const seq = game.takeBackSeq
  const move = log.moves.find((each) => each.seq === seq)
  return (
    <div className="take-back">
      <button
        className={seq === null ? 'button small gone' : 'button small'}
        aria-disabled={player.busy || seq === null}
        aria-describedby={id}
        onClick={() => seq !== null && player.takeBack(seq)}
      >
        <Undo2 size={16} />
        {t('Take back', 'Отменить ход')}
      </button>
      <small id={id}>{move?.story.join(' ')}</small>
    </div>
  )
}
