import { ZoomIn, ZoomOut } from 'lucide-react'
import { type ReactNode, useEffect, useMemo, useState } from 'react'
import { t } from '../../language/language'
import { useWidth } from '../../ui/useWidth'
import { Backdrop } from './Backdrop'
import { Cells } from './Cells'
import { floorOf, laidOut } from './floor'
import { sizeOf, STAGE_MARGIN, UNIT } from './geometry'
import { LEGIBLE, lettersAt } from './lettering'
import { Lights } from './Lights'
import { type BoardPlan, routesOf } from './plan'
import { tokenRadiusAt } from './standing'
import { Tokens } from './Tokens'
import { useFollowing } from './useFollowing'
import { useZoom } from './useZoom'
import { useBoardView } from './view'
import './board.css'

/** Sides of a cell in pixels: too small to play on, after a press of the button, and at the end of a pinch. */
const TINY = 24
const ENLARGED = 64
const LARGEST = 120

/** The side of the zoom button, in pixels. */
const BUTTON = 28
/** From a ring's outer edge to the stage, whose top right corner holds the button. */
const STAGE_INSET = (1 + STAGE_MARGIN) * UNIT

const ONE_RING: BoardPlan = {}

/** Fills the width of its container. Zooming enlarges the drawing inside the same frame. */
export function BoardFrame({ onZoom }: { onZoom?: (isZoomed: boolean) => void }): ReactNode {
  const { board, theme, seats } = useBoardView()
  const plan = theme.board ?? ONE_RING
  const cells = useMemo(() => laidOut(board, plan), [board, plan])
  const routes = useMemo(() => routesOf(plan, cells.length), [plan, cells])
  const { columns, rows } = sizeOf(cells)

  const [frame, room] = useWidth()
  const [chosenZoom, setZoom] = useState<number | null>(null)
  const [presses, setPresses] = useState(0)
  const whole = Math.max(1, room / columns)
  const near = (plan.opensZoomed ? LEGIBLE + 0.5 : ENLARGED) / whole
  const zoom = chosenZoom ?? (plan.opensZoomed && seats.length > 0 && room > 0 && whole < TINY ? near : 1)
  const isZoomed = zoom > 1
  const letters = lettersAt(whole * zoom)
  const hasNames = letters === null
  const radius = tokenRadiusAt(whole * zoom, room)

  const { x, y } = plan.zoomButton ?? { x: columns * UNIT - STAGE_INSET, y: STAGE_INSET }
  const buttonSide = isZoomed || hasNames ? 0 : (BUTTON * UNIT) / whole
  const floor = useMemo(() => {
    const button = buttonSide ? { x: x - buttonSide, y, width: buttonSide, height: buttonSide } : null
    return floorOf(cells, plan, theme.icons, hasNames, button)
  }, [cells, plan, theme, hasNames, x, y, buttonSide])
  useZoom(frame, { zoom, most: Math.max(1.5, LARGEST / whole), onChange: setZoom })
  useFollowing(frame, floor, room > 0 ? presses : -1)
  useEffect(() => onZoom?.(isZoomed), [onZoom, isZoomed])

  const viewBox = `0 0 ${columns * UNIT} ${rows * UNIT}`
  const label = isZoomed ? t('Whole board', 'Всё поле') : t('Enlarge', 'Увеличить')
  return (
    <div className={isZoomed ? 'board zoomed' : 'board'}>
      <div ref={frame} className="board-frame" style={{ aspectRatio: columns / rows }}>
        {room > 0 && (
          <div className="board-drawing" style={{ width: `${zoom * 100}%` }}>
            <svg viewBox={viewBox} role="group" aria-label={t('The board', 'Игровое поле')}>
              <Backdrop />
              <Cells cells={cells} letters={letters} />
              <g aria-hidden>{plan.Marks && <plan.Marks cells={cells} />}</g>
              <Lights places={floor.places} />
            </svg>
            <svg className="board-tokens" viewBox={viewBox} aria-hidden>
              <Tokens floor={floor} routes={routes} radius={radius} />
            </svg>
          </div>
        )}
      </div>
      {room > 0 && (isZoomed || whole < LEGIBLE) && (
        <button
          className="board-zoom"
          style={isZoomed ? undefined : { left: `${x / columns}%`, top: `${y / rows}%` }}
          aria-label={label}
          onClick={() => {
            setZoom(isZoomed ? 1 : near)
            setPresses(presses + 1)
          }}
        >
          {isZoomed ? <ZoomOut size={16} /> : <ZoomIn size={16} />}
          {isZoomed && label}
        </button>
      )}
    </div>
  )
}
