import type { ReactNode } from 'react'
import { useGameContext } from '../context'
import { BoardFrame } from './BoardFrame'
import { useLighting } from './useLighting'
import { BoardContext, type BoardView } from './view'

/** The board of the game on this page. */
export function Board({ onZoom }: { onZoom: (isZoomed: boolean) => void }): ReactNode {
  const { game, staticData, theme, seats, activeSeat, display, deedAt, walk, changedCell, openDeed } =
    useGameContext()
  const isPresent = seats === game.seats
  const view: BoardView = {
    title: staticData.title,
    board: staticData.board,
    options: staticData.options,
    mySeat: game.mySeat,
    bankCells: display.bankCells ?? [],
    lighting: useLighting(isPresent),
    showsPrices: false,
    onCell: openDeed,
    theme,
    seats,
    activeSeat,
    deedAt,
    walk,
    changedCell,
    isPresent,
  }
  return (
    <BoardContext value={view}>
      <BoardFrame onZoom={onZoom} />
    </BoardContext>
  )
}
