import type { ReactNode } from 'react'
import { titleModule } from '../../titles'
import { BoardFrame } from './BoardFrame'
import { UNLIT } from './lighting'
import { BoardContext, type BoardView } from './view'

interface Props extends Pick<BoardView, 'title' | 'board' | 'onCell'> {
  options?: BoardView['options']
  /** The cells whose figures differ from the printed ones. */
  edited?: number[]
}

/** A board with no game on it, and with its prices in view. */
export function BoardPreview({ options = {}, edited = [], ...shown }: Props): ReactNode {
  const view: BoardView = {
    ...shown,
    options,
    theme: titleModule(shown.title.id).theme,
    lighting: { ...UNLIT, edited },
    showsPrices: true,
    isPresent: true,
    seats: [],
    mySeat: null,
    activeSeat: null,
    deedAt: () => undefined,
    bankCells: [],
    walk: null,
    changedCell: null,
  }
  return (
    <BoardContext value={view}>
      <BoardFrame />
    </BoardContext>
  )
}
