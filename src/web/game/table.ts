import { createContext, use } from 'react'
import type { DeedFragment, LiveGameFragment, PrintFragment, SeatFragment } from '../generated/graphql'
import type { Look, Reading } from '../titles/look'
import type { Player } from './decision/usePlay'
import type { Line } from './useLiveGame'

export interface Sitting {
  game: LiveGameFragment
  print: PrintFragment
  line: Line
}

/** What all the components of a game's page share. */
export interface Table extends Sitting {
  look: Look
  player: Player
  /** These four follow the history slider, whereas `game` is always the present. */
  seats: SeatFragment[]
  activeSeat: number | null
  reading: Reading
  deedAt: (cell: number) => DeedFragment | undefined
  cardText: (id: string) => string | undefined
  openDeed: (cell: number) => void
}

export const TableContext = createContext<Table | null>(null)

export function useTable(): Table {
  const table = use(TableContext)
  if (!table) throw new Error('This component belongs inside a game.')
  return table
}
