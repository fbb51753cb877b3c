import type { ReactNode } from 'react'
import type { DecisionFragment } from '../../generated/graphql'
import { CellChip } from '../CellChip'

/** The lot of an auction, with the printed price to bid by. */
export function Lot({ decision: { cell, details } }: { decision: DecisionFragment }): ReactNode {
  const price = details.find(({ key }) => key === 'price')
  if (cell === null || !price) return null
  return (
    <div className="lot">
      <CellChip cell={cell} />
      <span>
        {price.label}: <span className="figure">{price.text}</span>
      </span>
    </div>
  )
}
