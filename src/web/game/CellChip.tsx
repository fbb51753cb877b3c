import type { ReactNode } from 'react'
import { useGameContext } from './context'

/** A cell's name, which opens its deed. */
export function CellChip({ cell }: { cell: number }): ReactNode {
  const { staticData, openDeed } = useGameContext()
  const { name, colour } = staticData.board[cell] ?? {}
  return (
    <button type="button" className="chip" aria-haspopup="dialog" onClick={() => openDeed(cell)}>
      <Swatch colour={colour} />
      {name}
    </button>
  )
}

export function Swatch({ colour }: { colour: string | null | undefined }): ReactNode {
  return <span className="swatch" style={{ background: colour ?? undefined }} />
}

/** The cell that an item of a trade stands for, if it is one. */
export function cellOfItem(item: string): number[] {
  return item.startsWith('cell-') ? [Number(item.slice('cell-'.length))] : []
}
