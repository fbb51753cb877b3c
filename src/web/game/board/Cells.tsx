import { type KeyboardEvent, memo, type ReactNode, useMemo, useState } from 'react'
import type { CellFragment } from '../../generated/graphql'
import { t } from '../../language/language'
import { CellFace } from './CellFace'
import { nextPlace, type Point, scaled } from './geometry'
import { stubSizeOf, stubsOn } from './lettering'
import { pipsLabel } from './lighting'
import { useBoardView } from './view'

const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}

interface Props {
  cells: CellFragment[]
  /** How many letters of a name fit a cell, or null if whole names do. */
  letters: number | null
}

/** The board is a single tab stop: the arrow keys move between cells, and Enter opens a deed. */
export const Cells = memo(function Cells({ cells, letters }: Props): ReactNode {
  const { mySeat, theme, seats, deedAt, lighting, showsPrices, onCell } = useBoardView()
  const [cursor, setCursor] = useState(seats[mySeat ?? 0]?.position ?? 0)
  const stubs = useMemo(
    () => (letters === null ? null : { names: stubsOn(cells, letters), size: stubSizeOf(letters) }),
    [cells, letters],
  )

  function onKeyDown(event: KeyboardEvent, cell: CellFragment): void {
    const direction = DIRECTIONS[event.key]
    if (!direction && event.key !== 'Enter' && event.key !== ' ') return
    event.preventDefault()
    if (!direction) return onCell(cell.index)
    const next = nextPlace(
      cells.map(({ place }) => place),
      cell.place,
      direction,
    )
    document.getElementById(`cell-${next ?? cell.index}`)?.focus()
  }

  function describe({ index, name, price }: CellFragment): string {
    const { owner, level, mortgaged } = deedAt(index) ?? {}
    const here = seats.filter(({ position, eliminated }) => position === index && !eliminated)
    const holder = seats.find((seat) => seat.index === owner)
    const pips = lighting.reach.get(index)
    return [
      name,
      showsPrices && price !== null && theme.money(price),
      lighting.edited.includes(index) && t('changed', 'изменено'),
      lighting.choices.includes(index) && t('can be chosen', 'можно выбрать'),
      pips && `${t('reached by a roll of', 'сюда ведёт бросок')} ${pipsLabel(pips)}`,
      holder && `${t('owner', 'владелец')}: ${holder.name}`,
      level && `${t('level', 'уровень')}: ${level}`,
      mortgaged && t('mortgaged', 'в залоге'),
      here.length > 0 && `${t('here', 'здесь')}: ${here.map((seat) => seat.name).join(', ')}`,
    ]
      .filter(Boolean)
      .join('; ')
  }

  return cells.map((cell) => {
    const { x, y, width, height } = scaled(cell.place)
    return (
      <g key={cell.index} className="cell" transform={`translate(${x} ${y})`}>
        <g aria-hidden>
          <CellFace
            cell={cell}
            stub={stubs && { text: stubs.names.get(cell.name) ?? cell.name, size: stubs.size }}
          />
        </g>
        <rect
          id={`cell-${cell.index}`}
          x={3}
          y={3}
          width={width - 6}
          height={height - 6}
          role="button"
          tabIndex={cell.index === cursor ? 0 : -1}
          onFocus={() => setCursor(cell.index)}
          onClick={() => onCell(cell.index)}
          onKeyDown={(event) => onKeyDown(event, cell)}
        >
          <title>{describe(cell)}</title>
        </rect>
      </g>
    )
  })
})
