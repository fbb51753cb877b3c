import { ZoomIn, ZoomOut } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { t } from '../../language/language'
import { useWidth } from '../../ui/useWidth'
import { useGameContext } from '../context'
import { Backdrop } from './Backdrop'
import { Cells } from './Cells'
import { middleOf, sizeOf, UNIT } from './geometry'
import { Tokens } from './Tokens'
import { LinkArrows } from './LinkArrows'
import './board.css'

/** Cell sizes in pixels: the smallest at which a name is legible, and the size on an enlarged board. */
const LEGIBLE = 54
const ENLARGED = 64
const TOKEN_PIXELS = 8.5

/** The whole board fits its frame. Where that leaves no room for names, it can be enlarged and scrolled. */
export function Board({ onZoom }: { onZoom?: (isZoomed: boolean) => void }): ReactNode {
  const {
    game,
    staticData: { board },
    seats,
    activeSeat,
  } = useGameContext()
  const [frame, room] = useWidth()
  const [wantsLarge, setLarge] = useState(false)
  const { columns, rows } = sizeOf(board)
  const isTight = room / columns < LEGIBLE
  const isLarge = isTight && wantsLarge
  const side = isLarge ? ENLARGED : room / columns
  const followed = board[seats[game.mySeat ?? activeSeat ?? 0]?.position ?? 0]?.place

  useEffect(() => onZoom?.(isLarge), [onZoom, isLarge])
  useEffect(() => {
    if (!isLarge || !followed || !frame.current) return
    const { x, y } = middleOf(followed)
    const { clientWidth, clientHeight } = frame.current
    frame.current.scrollTo(x * ENLARGED - clientWidth / 2, y * ENLARGED - clientHeight / 2)
  }, [isLarge, followed, frame])

  return (
    <div className="board">
      <div ref={frame} className="board-frame" style={{ aspectRatio: columns / rows }}>
        {room > 0 && (
          <svg
            viewBox={`0 0 ${columns * UNIT} ${rows * UNIT}`}
            width={isLarge ? columns * side : '100%'}
            role="group"
            aria-label={t('The board', 'Игровое поле')}
          >
            <Backdrop />
            <Cells detailed={side >= LEGIBLE} />
            <LinkArrows />
            <g aria-hidden>
              <Tokens radius={Math.max(side < 42 ? 30 : 17, (TOKEN_PIXELS * UNIT) / side)} />
            </g>
          </svg>
        )}
      </div>
      {isTight && (
        <button
          className="board-zoom"
          aria-label={isLarge ? t('Whole board', 'Всё поле') : t('Enlarge', 'Увеличить')}
          onClick={() => setLarge(!isLarge)}
        >
          {isLarge ? <ZoomOut size={16} /> : <ZoomIn size={16} />}
        </button>
      )}
    </div>
  )
}
