import type { ReactNode } from 'react'
import { useGameContext } from '../context'
import { edgeOf, middleOf, scaled } from './geometry'

/** Arrows between the parts of a board. */
export function LinkArrows(): ReactNode {
  const { theme, staticData } = useGameContext()
  return (
    <g aria-hidden>
      <marker id="arrow" viewBox="0 0 4 4" refX={3.6} refY={2} markerWidth={4} markerHeight={4} orient="auto">
        <path className="fill-red" d="M0 0l4 2-4 2z" />
      </marker>
      {theme.links?.map(([from, to]) => {
        const [start, end] = [staticData.board[from], staticData.board[to]].map(
          (cell) => cell && scaled(cell.place),
        )
        if (!start || !end) return null
        const [tail, head] = [edgeOf(start, middleOf(end)), edgeOf(end, middleOf(start))]
        return <line key={`${from} ${to}`} className="way" x1={tail.x} y1={tail.y} x2={head.x} y2={head.y} />
      })}
    </g>
  )
}
