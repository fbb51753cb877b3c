import type { ReactNode } from 'react'
import type { CellFragment } from '../../generated/graphql'
import { compact, money, signed } from '../../language/format'
import { t } from '../../language/language'
import { colourOf } from '../SeatName'
import { scaled } from './geometry'
import { faceOf, HEADING } from './lettering'
import { NameLine, WrappedText } from './WrappedText'
import { Buildings } from './Buildings'
import { useBoardView } from './view'

interface Props {
  cell: CellFragment
  /** What stands for its name, or null if there is room for names and figures. */
  stub: { text: string; size: number } | null
}

const tinted = (colour: string, percent: number): string =>
  `color-mix(in srgb, ${colour} ${percent}%, var(--card))`

/** Drawn from the cell's own top left corner. */
export function CellFace({ cell, stub }: Props): ReactNode {
  const face = faceOf(cell, useBoardView().theme.icons, !stub)
  if (face === 'plot') return <Plot cell={cell} stub={stub} />
  return face === 'wide' ? <Wide cell={cell} /> : <Special cell={cell} isNamed={face === 'named'} />
}

function Plot({ cell, stub }: Props): ReactNode {
  const detailed = !stub
  const { theme, bankCells, showsPrices, deedAt } = useBoardView()
  const { width, height } = scaled(cell.place)
  const { owner = null, level = 0, mortgaged = false } = deedAt(cell.index) ?? {}
  const isBanks = bankCells.includes(cell.index)
  const [band, foot] = detailed ? [23, 21] : [28, 28]
  const price = cell.price ?? 0
  const colour = owner === null ? 'var(--faint)' : colourOf(owner)
  const holder = owner === null ? isBanks && t('Bank', 'Банк') : String(owner + 1)
  const hasFoot = Boolean(holder) || detailed || showsPrices
  const name = { x: width / 2, y: (band + height - (hasFoot ? foot : 0)) / 2, width: width - 12 }

  return (
    <>
      <rect
        className="outlined"
        width={width}
        height={height}
        style={{ fill: holder ? tinted(colour, 22) : 'var(--card)' }}
      />
      <rect className="outlined" width={width} height={band} fill={cell.colour ?? 'var(--band-blue)'} />
      {mortgaged && <rect width={width} height={height} fill="url(#mortgaged)" />}
      <Buildings pieces={theme.pieces?.(level) ?? []} x={width / 2} size={band} />
      {stub ? <NameLine {...stub} {...name} /> : <WrappedText text={cell.name} size={20} {...name} />}
      {holder && (
        <path d={`M1 ${height - foot}h${isBanks ? 62 : 34}l${foot / 2} ${foot - 1}H1z`} fill={colour} />
      )}
      {hasFoot && (
        <text
          className={`price ${holder ? 'held' : ''} ${owner === null ? '' : 'on-seat'}`}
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

function Special({ cell, isNamed }: { cell: CellFragment; isNamed: boolean }): ReactNode {
  const { theme, showsPrices, deedAt } = useBoardView()
  const { width, height } = scaled(cell.place)
  const Icon = theme.icons[cell.kind]
  const owner = deedAt(cell.index)?.owner ?? null
  const sum = cell.amount === null ? cell.price !== null && money(cell.price) : signed(cell.amount)
  // A name that holds a figure already says the sum.
  const figure = (isNamed ? !/\d{3}/.test(cell.name) : showsPrices) && sum
  const size = isNamed ? (figure ? 30 : 38) : figure ? 52 : 66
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
          className={owner === null ? undefined : 'on-seat'}
          x={(width - size) / 2}
          y={isNamed || figure ? middle - 43 : middle - size / 2}
          size={size}
          color={owner !== null ? 'currentColor' : cell.colour ? 'var(--ink)' : 'var(--red)'}
        />
      )}
      {isNamed && (
        <WrappedText
          text={cell.name}
          x={width / 2}
          y={middle + (figure ? 7 : 21)}
          width={width - 12}
          size={19}
        />
      )}
      {figure && (
        <text className="price" x={width / 2} y={middle + (isNamed ? 36 : 30)} fontSize={isNamed ? 16 : 24}>
          {figure}
        </text>
      )}
    </>
  )
}

/** A heading, with room below it for tokens and the title's own marks. */
function Wide({ cell }: { cell: CellFragment }): ReactNode {
  const Icon = useBoardView().theme.icons[cell.kind]
  const { width, height } = scaled(cell.place)
  return (
    <>
      <rect className="outlined fill-card" width={width} height={height} />
      <rect className="outlined fill-wash" width={width} height={HEADING} />
      {Icon && <Icon x={7} y={6} size={HEADING - 12} color="var(--red)" />}
      <text className="cell-name from-start" x={HEADING + 2} y={HEADING / 2} fontSize={32}>
        {cell.name}
      </text>
    </>
  )
}
