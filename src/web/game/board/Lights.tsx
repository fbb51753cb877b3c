import type { ReactNode } from 'react'
import { useGameContext } from '../context'
import { colourOf } from '../SeatName'
import { inset } from './geometry'
import { type Lighting, pipsLabel } from './lighting'
import type { Floor } from './standing'

interface Props {
  floor: Floor
  lighting: Lighting
  /** The height of a roll's label. */
  size: number
}

/** Marks where the coming roll can lead and what can be chosen. While there is a choice, the other cells fade. */
export function Lights({ floor, lighting: { reach, choices, subject }, size }: Props): ReactNode {
  const { changedCell, deedAt } = useGameContext()
  const changed = floor.places[changedCell ?? -1]
  const { owner = null, level } = deedAt(changedCell ?? -1) ?? {}

  return (
    <g aria-hidden>
      {floor.places.map((place, cell) => {
        if (choices.includes(cell)) return <rect key={cell} className="lit choice" {...inset(place, 1)} />
        if (cell === subject) return <rect key={cell} className="lit subject" {...inset(place, 1)} />
        if (reach.has(cell)) return <rect key={cell} className="lit reach" {...inset(place, 2)} />
        return choices.length > 0 && <rect key={cell} className="veil" {...inset(place, 1)} />
      })}
      {[...reach].map(([cell, pips]) => {
        const { x = 0, y = 0 } = floor.stands[cell] ?? {}
        const label = pipsLabel(pips)
        const width = size * Math.max(1, label.length * 0.4 + 0.2)
        return (
          <g key={cell} className="pips" transform={`translate(${x} ${y})`}>
            <rect x={-width / 2} y={-size / 2} width={width} height={size} rx={size / 5} />
            <text fontSize={size * 0.86}>{label}</text>
          </g>
        )
      })}
      {changed && (
        <rect
          key={[changedCell, owner, level].join()}
          className="flourish"
          {...changed}
          style={{ color: owner === null ? 'var(--faint)' : colourOf(owner) }}
        />
      )}
    </g>
  )
}
