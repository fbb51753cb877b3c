import type { ReactNode } from 'react'
import { Tiles } from '../parts/Tiles'
import type { QuestionProps } from '../theme'

/** The choice of a character or of a deck, with the detail that describes each on its button. */
export function Described({ decision: { actions, details } }: QuestionProps): ReactNode {
  const tiles = actions
    .filter(({ kind }) => ['chooseSex', 'drawLot', 'draw'].includes(kind))
    .map((action) => ({
      action,
      name: action.label,
      terms: details.find(({ key }) => key.split('.').at(-1) === action.target)?.text,
    }))
  return (
    <div className="described">
      <Tiles tiles={tiles} />
    </div>
  )
}
