import type { ReactNode } from 'react'
import type { CellFragment } from '../../generated/graphql'
import { compact, money, signed } from '../../language/format'
import { t } from '../../language/language'
import { colourOf } from '../SeatName'
import { useGameContext } from '../context'
import { scaled } from './geometry'
import { abbreviated, WrappedText } from './WrappedText'
import { Buildings } from './Buildings'

interface Props {
  cell: CellFragment
  /** Whether there is room for names and figures. */
  detailed: boolean
}

const tinted = (colour: string, percent: number): string =>
  `color-mix(in srgb, ${colour} ${percent}%, var(--card))`

/** Drawn from the cell's own top left corner. */
export function CellFace({ cell, detailed }: Props): ReactNode {
  const { icons } = useGameContext().theme
  const isPlot = cell.price !== null && (detailed || !icons[cell.kind])
  return isPlot ? <Plot cell={cell} detailed={detailed} /> : <Special cell={cell} detailed={detailed} />
}

function Plot({ cell, detailed }: Props): ReactNode {
  const { theme, display, deedAt } = useGameContext()
  const { width, height } = scaled(cell.place)
  const { owner = null, level = 0, mortgaged = false } = deedAt(cell.index) ?? {}
  const isBanks = display.bankCells?.includes(cell.index)
  const [band, foot] = detailed ? [23, 21] : [30, 28]
  const price = cell.price ?? 0
  const colour = owner === null ? 'var(--faint)' : colourOf(owner)
  const holder = owner === null ? isBanks && t('Bank', 'Банк') : String(owner + 1)

  return (
    <>
      <rect
        className="outlined"
        width={width}
        height={height}
        style={{ fill: holder ? tinted(colour, 22) : 'var(--card)' }}
      />
      <rect className="outlined" width={width} height={band} fill={cell.colour ?? 'var(--blue)'} />
      {mortgaged && <rect width={width} height={height} fill="url(#mortgaged)" />}
      <Buildings pieces={theme.pieces?.(level) ?? []} x={width / 2} size={band} />
      <WrappedText
        text={detailed ? cell.name : abbreviated(cell.name)}
        x={width / 2}
        y={(band + height - (detailed || holder ? foot : 0)) / 2}
        width={width - 8}
        size={detailed ? 19 : 35}
      />
      {holder && (
        <path d={`M1 ${height - foot}h${isBanks ? 62 : 34}l${foot / 2} ${foot - 1}H1z`} fill={colour} />
      )}
      {(holder || detailed) && (
        <text
          className={holder ? 'price held' : 'price'}
          x={holder ? 11 : width / 2}
          y={height - foot / 2 - (holder ? 1 : 3)}
          fontSize={foot * (detailed ? 0.8 : 0.95)}
        >
          {holder || (price < 1e6 ? money(price) : compact(price))}
        </text>
      )}
    </>
  )
}

function Special({ cell, detailed }: Props): ReactNode {
  const { theme, deedAt } = useGameContext()
  const { width, height } = scaled(cell.place)
  const Icon = theme.icons[cell.kind]
  const owner = deedAt(cell.index)?.owner ?? null
  const zoom = Math.min(cell.place.width, cell.place.height)
  const isNamed = detailed || zoom > 1 || !Icon
  const size = (isNamed ? (cell.amount ? 30 : 38) : 66) * zoom
  const middle = Math.min(height / 2, width)
  const tint = cell.colour ? tinted(cell.colour, 45) : 'var(--wash)'

  return (
    <>
      <rect
        className="outlined"
        width={width}
        height={height}
        style={{ fill: owner === null ? tint : colourOf(owner) }}
      />
      {Icon && (
        <Icon
          x={(width - size) / 2}
          y={isNamed ? middle - 43 * zoom : middle - size / 2}
          size={size}
          color={owner !== null ? 'var(--card)' : cell.colour ? 'var(--ink)' : 'var(--red)'}
        />
      )}
      {isNamed && (
        <WrappedText
          text={cell.name}
          x={width / 2}
          y={middle + (cell.amount ? 7 : 21) * zoom}
          width={width - 8}
          size={zoom > 1 ? 31 : 18}
        />
      )}
      {detailed && cell.amount !== null && (
        <text className="price" x={width / 2} y={middle + 36 * zoom} fontSize={16 * Math.sqrt(zoom)}>
          {signed(cell.amount)}
        </text>
      )}
    </>
  )
}
