import type { ReactNode } from 'react'
import { coverOf } from '../../titles/covers'
import { scaled, type Place } from './geometry'
import { useBoardView } from './view'

/** What lies under the cells, and the hatching that they use. */
export function Backdrop(): ReactNode {
  const { board, centre } = useBoardView().theme
  return (
    <g aria-hidden>
      <defs>
        <pattern
          id="mortgaged"
          width={14}
          height={14}
          patternUnits="userSpaceOnUse"
          patternTransform="rotate(45)"
        >
          <rect width={14} height={14} className="fill-card" opacity={0.35} />
          <rect width={4} height={14} className="fill-ink" opacity={0.25} />
        </pattern>
      </defs>
      {board?.Ground && <board.Ground />}
      {centre && <Emblem place={centre} />}
    </g>
  )
}

/** The title's cover art if there is room for it, and otherwise only its name. */
function Emblem({ place }: { place: Place }): ReactNode {
  const { title } = useBoardView()
  const { x, y, width, height } = scaled(place)
  const { Art } = coverOf(title.id)
  const { name } = title
  const art = height >= width ? (width * 2) / 3 : 0
  const size = Math.min((height - art) * 0.75, (width * 1.55) / name.length)
  return (
    <g className={art ? 'printed' : undefined} transform={`translate(${x} ${y})`}>
      {art > 0 && (
        <>
          <svg width={width} height={art} viewBox="0 0 120 80">
            <Art />
          </svg>
          <rect className="fill-red" y={art} width={width} height={height - art} />
          <rect className="frame" width={width} height={height} />
        </>
      )}
      <text
        className={art ? 'emblem fill-card' : 'emblem fill-red'}
        x={width / 2}
        y={(height + art) / 2 - size * 0.04}
        fontSize={size}
      >
        {name}
      </text>
    </g>
  )
}
