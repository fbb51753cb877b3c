import type { ReactNode } from 'react'
import type { CellFragment } from '../../generated/graphql'
import { t } from '../../language/language'
import { useGameContext } from '../context'
import { SeatName } from '../SeatName'
import { tenureOf } from './tenure'
import './deed.css'

/** A cell as its printed card. Its height never changes with play, so that the buttons below it stay in place. */
export function DeedCard({ cell }: { cell: CellFragment }): ReactNode {
  const { theme } = useGameContext()
  const { colour, price, note, amount, buildingPrice, rents } = cell
  if (price === null && !note && !amount) return null
  const line = (name: string, sum: number | null): ReactNode =>
    !!sum && (
      <p className="deed-line">
        {name} <span className="figure">{theme.money(Math.abs(sum))}</span>
      </p>
    )

  return (
    <div className="deed">
      {price !== null && (
        <div className="deed-head" style={{ background: colour ?? undefined }}>
          <p className="figure">
            {t('Price', 'Цена')} {theme.money(price)}
          </p>
        </div>
      )}
      {price !== null && <Ownership cell={cell.index} />}
      {note && <p className="deed-note">{note}</p>}
      {line((amount ?? 0) > 0 ? t('You receive', 'Вы получаете') : t('You pay', 'Вы платите'), amount)}
      {!!rents?.length && <Rents cell={cell} />}
      {line(t('Building costs', 'Постройка стоит'), buildingPrice)}
    </div>
  )
}

function Ownership({ cell }: { cell: number }): ReactNode {
  const { deedAt, display } = useGameContext()
  const { owner = null, mortgaged } = deedAt(cell) ?? {}
  const nobody = display.bankCells?.includes(cell)
    ? t('The bank holds it.', 'Принадлежит банку.')
    : t('Nobody owns it.', 'Владельца нет.')
  return (
    <p className="deed-owner">
      {owner === null ? (
        nobody
      ) : (
        <>
          {t('Owner:', 'Владелец:')} <SeatName seat={owner} />
        </>
      )}
      {mortgaged && <span className="stamp red">{t('mortgaged', 'в залоге')}</span>}
    </p>
  )
}

function Rents({ cell }: { cell: CellFragment }): ReactNode {
  const { staticData, theme, display, deedAt } = useGameContext()
  const tenure = tenureOf(cell, staticData.board, display)
  const lines = theme.rents?.(cell) ?? [
    { name: t('Rent', 'Аренда'), figure: theme.money(cell.rents?.[0] ?? 0), isDue: () => true },
  ]
  return (
    <div className="deed-rents">
      <table className="ledger">
        <tbody>
          {lines.map(({ name, figure, isDue }) => (
            <tr key={name} aria-current={!!tenure && isDue(tenure)}>
              <th scope="row">
                {name} {tenure && isDue(tenure) && <span className="deed-now">{t('now', 'сейчас')}</span>}
              </th>
              <td className="number figure">{figure}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {deedAt(cell.index)?.mortgaged && (
        <p className="deed-void">{t('No rent is due', 'Платить не нужно')}</p>
      )}
    </div>
  )
}
