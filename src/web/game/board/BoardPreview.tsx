import type { ReactNode } from 'react'
import { Lazy } from '../../app/Lazy'
import { loadTitle } from '../../titles'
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
  const view: Omit<BoardView, 'theme'> = {
    ...shown,
    options,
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
    <Lazy name={shown.title.id} load={() => loadTitle(shown.title.id)}>
      {({ theme }) => (
        <BoardContext value={{ ...view, theme }}>
          <BoardFrame />
        </BoardContext>
      )}
    </Lazy>
  )
}
