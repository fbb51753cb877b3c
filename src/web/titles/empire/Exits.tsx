import type { ReactNode } from 'react'
import { scaled } from '../../game/board/geometry'
import { HEADING } from '../../game/board/lettering'
import { useBoardView } from '../../game/board/view'
import { colourOf } from '../../game/SeatName'
import type { CellFragment } from '../../generated/graphql'
import { money } from '../../language/format'
import { t } from '../../language/language'
import { EXITS } from './routes'

const ROW = 37
/** Where the columns end. */
const [PRICE, OWNER, FREIGHT] = [205, 250, 320]

/** Each sector's exits, with the price of each, its owner and the freight that the reader would pay there. */
export function Exits({ cells }: { cells: CellFragment[] }): ReactNode {
  return cells.map(({ index, place }) => {
    const { x, y, width } = scaled(place)
    const planets = EXITS[index]?.flatMap((exit) => cells[exit] ?? [])
    return (
      planets && (
        <g key={index} transform={`translate(${x} ${y})`}>
          {planets.map((planet, row) => (
            <Exit key={planet.index} planet={planet} y={HEADING + row * ROW} width={width} />
          ))}
          <text className="price to-end" x={FREIGHT} y={HEADING / 2} fontSize={22}>
            {t('price · freight', 'цена · фрахт')}
          </text>
        </g>
      )
    )
  })
}

function Exit({ planet, y, width }: { planet: CellFragment; y: number; width: number }): ReactNode {
  const { mySeat, deedAt, onCell } = useBoardView()
  const { owner = null, level = 0, mortgaged = false } = deedAt(planet.index) ?? {}
  const freight = owner === mySeat || mortgaged ? 0 : (planet.rents?.[level] ?? 0)
  return (
    <g transform={`translate(0 ${y + ROW / 2})`} fontSize={30}>
      <rect x={1} y={1 - ROW / 2} width={12} height={ROW - 2} fill={planet.colour ?? undefined} />
      <text className="cell-name from-start" x={20}>
        {planet.name}
      </text>
      <text className="to-end" x={PRICE}>
        {money(planet.price ?? 0)}
      </text>
      {owner !== null && (
        <>
          <rect className="outlined" x={OWNER - 32} y={-16} width={32} height={32} fill={colourOf(owner)} />
          <text className="on-seat" x={OWNER - 16}>
            {owner + 1}
          </text>
          <text className={freight ? 'to-end fill-red' : 'to-end'} x={FREIGHT}>
            {freight ? `−${freight}` : 0}
          </text>
        </>
      )}
      <rect
        className="cell-link"
        y={-ROW / 2}
        width={width}
        height={ROW}
        onClick={() => onCell(planet.index)}
      />
    </g>
  )
}
