import type { ReactNode } from 'react'

export type Ink = 'red' | 'blue' | 'ink'

interface WayProps {
  /** Its corners, in the drawing's units. */
  through: [x: number, y: number][]
  ink?: Ink
  isTwoWay?: boolean
  /** For a way that a player chooses, and does not roll along. */
  isDashed?: boolean
  scale?: number
}

/** An arrow on the board. */
export function Way({ through, ink = 'red', isTwoWay, isDashed, scale = 1 }: WayProps): ReactNode {
  const ends = isTwoWay ? [through, through.toReversed()] : [through]
  return (
    <g className="way" style={{ color: `var(--${ink})` }} strokeWidth={6 * scale}>
      <polyline points={through.join(' ')} strokeDasharray={isDashed ? '13 8' : undefined} />
      {ends.map((points, end) => {
        const [[fromX, fromY] = [0, 0], [x, y] = [0, 0]] = points.slice(-2)
        const angle = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI
        return (
          <path
            key={end}
            d="M5 0l-23 12v-24z"
            transform={`translate(${x} ${y}) rotate(${angle}) scale(${scale})`}
          />
        )
      })}
    </g>
  )
}

interface SignProps {
  at: [x: number, y: number]
  ink?: Ink
  size?: number
  /** In degrees, clockwise. */
  turn?: number
  children: string
}

/** The name of a way or of a part of the board. */
export function Sign({ at, ink = 'red', size = 30, turn = 0, children }: SignProps): ReactNode {
  return (
    <text
      className={`sign fill-${ink}`}
      transform={`translate(${at.join(' ')}) rotate(${turn})`}
      fontSize={size}
    >
      {children}
    </text>
  )
}
