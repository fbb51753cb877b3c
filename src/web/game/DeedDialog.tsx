import { Fragment, type ReactNode } from 'react'
import type { CellFragment } from '../generated/graphql'
import { t } from '../language/language'
import { Dialog } from '../ui/Dialog'
import { CellChip } from './CellChip'
import { DeedDealButton } from './deals/DealButtons'
import { MoveProblem } from './decision/ActionControl'
import { DeedControls } from './decision/DeedControls'
import { DeedCard } from './deed/DeedCard'
import { DeedOrder } from './orders/DeedOrder'
import { DeedQueue } from './orders/DeedQueue'
import { useGameContext } from './context'
import { isInPlay } from './isInPlay'

interface Props {
  cell: CellFragment
  isPast: boolean
  onClose: () => void
}

export function DeedDialog({ cell, isPast, onClose }: Props): ReactNode {
  const { game, staticData, theme, player, display, deedAt } = useGameContext()
  const siblings = staticData.board.filter(
    ({ group, index }) => group && group === cell.group && index !== cell.index,
  )
  const isMine = game.status === 'ACTIVE' && deedAt(cell.index)?.owner === (game.mySeat ?? undefined)
  const mayQueue =
    isMine && !theme.lacksQueue && !player.decision?.actions.some(({ kind }) => kind === 'roll')
  const isForSale = deedAt(cell.index)?.owner === null && !display.bankCells?.includes(cell.index)
  // A player who is being asked about the cell has that question's own buttons.
  const mayOrder = isForSale && isInPlay(game, game.mySeat) && player.decision?.cell !== cell.index

  return (
    <Dialog title={cell.name} onClose={onClose}>
      <DeedCard cell={cell} />
      {!isPast && (
        <Fragment key={cell.index}>
          <DeedControls cell={cell.index} />
          {mayOrder && <DeedOrder cell={cell} />}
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
