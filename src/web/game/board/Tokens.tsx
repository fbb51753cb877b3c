import type { ReactNode } from 'react'
import { colourOf } from '../SeatName'
import { useGameContext } from '../context'
import { scaled } from './geometry'

/** Tokens stand in a cell's lower right corner, and fan out to the left when they share it. */
export function Tokens({ radius }: { radius: number }): ReactNode {
  const { staticData, seats, activeSeat } = useGameContext()
  const playing = seats.filter(({ eliminated }) => !eliminated)
  return playing.map((seat) => {
    const cell = staticData.board[seat.position]
    if (!cell) return null
    const { x, y, width, height } = scaled(cell.place)
    const company = playing.filter(({ position }) => position === seat.position)
    const place = company.indexOf(seat)
    const perRow = radius > 20 ? 2 : 3
    const step = Math.min(radius * 1.75, 62)
    const inset = Math.min(radius + 1, company.length > 1 ? 26 : 50)
    const left = x + width - inset - (place % perRow) * step
    const top = y + height - inset - Math.floor(place / perRow) * step
    return (
      <g key={seat.index} className="pawn" style={{ translate: `${left}px ${top}px` }}>
        {seat.index === activeSeat && <circle className="halo" r={radius * 1.32} />}
        <circle r={radius} fill={colourOf(seat.index)} strokeWidth={radius / 6} />
        <text fontSize={radius * 1.3}>{seat.index + 1}</text>
      </g>
    )
  })
}
