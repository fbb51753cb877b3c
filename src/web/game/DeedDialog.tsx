import { Fragment, type ReactNode } from 'react'
import type { CellFragment } from '../generated/graphql'
import { t } from '../language/language'
import { Dialog } from '../ui/Dialog'
import { CellChip } from './CellChip'
import { DeedDealButton } from './deals/DealButtons'
import { MoveProblem } from './decision/ActionControl'
import { DeedControls } from './decision/DeedControls'
import { DeedQueue } from './orders/DeedQueue'
import { SeatName } from './SeatName'
import { useGameContext } from './context'

interface Props {
  cell: CellFragment
  isPast: boolean
  onClose: () => void
}

export function DeedDialog({ cell, isPast, onClose }: Props): ReactNode {
  const { game, staticData, theme, player, deedAt } = useGameContext()
  const siblings = staticData.board.filter(
    ({ group, index }) => group && group === cell.group && index !== cell.index,
  )
  const isMine = game.status === 'ACTIVE' && deedAt(cell.index)?.owner === (game.mySeat ?? undefined)
  const mayQueue =
    isMine && !theme.lacksQueue && !player.decision?.actions.some(({ kind }) => kind === 'roll')

  return (
    <Dialog title={cell.name} onClose={onClose}>
      {cell.colour && <div className="deed-colour" style={{ background: cell.colour }} />}
      {cell.price !== null && <Ownership cell={cell.index} />}
      {cell.note && <p>{cell.note}</p>}
      <Terms cell={cell} />
      {!isPast && (
        <Fragment key={cell.index}>
          <DeedControls cell={cell.index} />
          {mayQueue && <DeedQueue cell={cell} />}
          <DeedDealButton cell={cell.index} />
        </Fragment>
      )}
      <MoveProblem />
      {siblings.length > 0 && (
        <div className="chips">
          <small>{t('In its group:', 'В той же группе:')}</small>
          {siblings.map(({ index }) => (
            <CellChip key={index} cell={index} />
          ))}
        </div>
      )}
    </Dialog>
  )
}

function Ownership({ cell }: { cell: number }): ReactNode {
  const { deedAt, display } = useGameContext()
  const { owner = null, mortgaged } = deedAt(cell) ?? {}
  if (display.bankCells?.includes(cell)) return <p>{t('The bank holds it.', 'Принадлежит банку.')}</p>
  if (owner === null) return <p>{t('Nobody owns it.', 'Владельца нет.')}</p>
  return (
    <p className="row">
      {t('Owner:', 'Владелец:')} <SeatName seat={owner} />
      {mortgaged && <span className="stamp red">{t('mortgaged', 'в залоге')}</span>}
    </p>
  )
}

function Terms({ cell }: { cell: CellFragment }): ReactNode {
  const { theme, deedAt } = useGameContext()
  const { price, amount, buildingPrice, rents } = cell
  const line = (
    name: string,
    sum: number | null | undefined,
  ): { name: string; figure: string; level?: number }[] =>
    sum ? [{ name, figure: theme.money(Math.abs(sum)) }] : []
  const lines = [
    ...line(t('Price', 'Цена'), price),
    ...line((amount ?? 0) > 0 ? t('You receive', 'Вы получаете') : t('You pay', 'Вы платите'), amount),
    ...((rents && theme.rents?.(cell)) ?? line(t('Rent', 'Аренда'), rents?.[0])),
    ...line(t('Building costs', 'Постройка стоит'), buildingPrice),
  ]
  const { owner = null, level: built } = deedAt(cell.index) ?? {}
  if (lines.length === 0) return null

  return (
    <table className="ledger">
      <tbody>
        {lines.map(({ name, figure, level }) => (
          <tr key={name} aria-current={owner !== null && level === built}>
            <th scope="row">{name}</th>
            <td className="number figure">{figure}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
