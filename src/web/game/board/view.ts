import { createContext, use } from 'react'
import type { CellFragment, TitleId } from '../../generated/graphql'
import type { Theme } from '../../titles/theme'
import type { GameContextValue } from '../context'
import type { Lighting } from './lighting'
import type { Options } from './plan'

/** All that a board draws. A game supplies it, or a page that shows a board with no game on it. */
export interface BoardView extends Pick<
  GameContextValue,
  'seats' | 'activeSeat' | 'deedAt' | 'walk' | 'changedCell'
> {
  title: { id: TitleId; name: string }
  theme: Theme
  board: CellFragment[]
  options: Options
  mySeat: number | null
  /** Whether it shows the game as it is now, and not an earlier moment. */
  isPresent: boolean
  bankCells: number[]
  lighting: Lighting
  /** Whether cells show their prices even where they are too small for whole names. */
  showsPrices: boolean
  onCell: (cell: number) => void
}

export const BoardContext = createContext<BoardView | null>(null)

export function useBoardView(): BoardView {
  const view = use(BoardContext)
  if (!view) throw new Error('This component belongs inside a board.')
  return view
}
