import type { ReactNode } from 'react'
import { pipsLabel } from './lighting'
import { type Floor, type Spot, spotsOf } from './standing'
import { useBoardView } from './view'

interface Props {
  floor: Floor
  /** Where the tokens stand. */
  taken: Spot[]
  /** A label's height. */
  size: number
}

/** Beside each cell that the coming roll can reach, a die with the sum that leads there. */
export function RollLabels({ floor, taken, size }: Props): ReactNode {
  const labels = [...useBoardView().lighting.reach].map(([cell, pips]) => ({
    cell,
    text: pipsLabel(pips),
    radius: size * 0.56,
  }))
  const spots = spotsOf(floor, labels, taken)
  return labels.map(({ cell, text }, turn) => {
    const { x = 0, y = 0 } = spots[turn] ?? {}
    const width = size * Math.max(1, text.length * 0.4 + 0.2)
    return (
      <g key={cell} className="pips" transform={`translate(${x} ${y})`}>
        <rect x={-width / 2} y={-size / 2} width={width} height={size} rx={size / 5} />
        <text fontSize={size * 0.86}>{text}</text>
      </g>
    )
  })
}
