import type { ReactNode } from 'react'
import type { Piece } from '../../titles/theme'

/** Each shape is centred on the origin, for a strip 24 units high. */
const SHAPES: Record<Piece, string> = {
  branch: 'M-9 9V-2l9-8 9 8V9z',
  enterprise: 'M-26 9V-10h7V0l15-8V0l15-8V0l15-8V9z',
  rocket: 'M0-11c5 5 5 10 4 14l4 7H-8l4-7c-1-4-1-9 4-14z',
}

export function Buildings({ pieces, x, size }: { pieces: Piece[]; x: number; size: number }): ReactNode {
  return pieces.map((piece, place) => (
    <path
      key={place}
      className="building"
      d={SHAPES[piece]}
      transform={`translate(${x + (place - (pieces.length - 1) / 2) * 23} ${size / 2}) scale(${size / 24})`}
    />
  ))
}
