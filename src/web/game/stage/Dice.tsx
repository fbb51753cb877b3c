import type { ReactNode } from 'react'
import { t } from '../../language/language'
import { colourOf } from '../SeatName'

/** Which of a three-by-three grid's spots each face has. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]

export function Dice({ faces, seat }: { faces: number[]; seat: number }): ReactNode {
  return (
    <div className="dice" role="img" aria-label={`${t('Dice', 'Кубики')}: ${faces.join(', ')}`}>
      {faces.map((face, place) => (
        <svg key={place} viewBox="0 0 40 40">
          <rect x={1} y={1} width={38} height={38} rx={7} fill={colourOf(seat)} />
          {PIPS[face - 1]?.map((spot) => (
            <circle key={spot} cx={10 + (spot % 3) * 10} cy={10 + Math.floor(spot / 3) * 10} r={3.7} />
          ))}
        </svg>
      ))}
    </div>
  )
}
