import type { ReactNode } from 'react'
import { colourOf } from '../SeatName'
import { inset, type Place } from './geometry'
import { useLingering } from './useLingering'
import { useBoardView } from './view'

/** The reader's own purchase or building is played out at once, so its mark has to outlast the move. */
const FLOURISH_MS = 1_200

/** Marks where the coming roll can lead and what can be chosen. While there is a choice, the other cells fade. */
export function Lights({ places }: { places: Place[] }): ReactNode {
  const { lighting, deedAt, changedCell: changing } = useBoardView()
  const changedCell = useLingering(changing, FLOURISH_MS)
  const { reach, choices, subject, edited } = lighting
  const changed = places[changedCell ?? -1]
  const { owner = null, level } = deedAt(changedCell ?? -1) ?? {}

  function classOf(cell: number): string | undefined {
    if (choices.includes(cell)) return 'lit choice'
    if (cell === subject) return 'lit subject'
    if (edited.includes(cell)) return 'lit edited'
    if (reach.has(cell)) return 'lit reach'
    return choices.length > 0 ? 'veil' : undefined
  }

  return (
    <g aria-hidden>
      {places.map((place, cell) => {
        const className = classOf(cell)
        return className && <rect key={cell} className={className} {...inset(place, 1)} />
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
