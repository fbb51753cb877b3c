import { Handshake } from 'lucide-react'
import type { ReactNode } from 'react'
import { t } from '../../language/language'
import { useGameContext } from '../context'
import { canDealWith, dealsWith, partnersOf } from './deals'

/** Opens the deals with one rival, or with any. Renders nothing while there is nothing to trade or to read. */
export function DealsButton({ rival }: { rival?: number }): ReactNode {
  const { game, openDeals } = useGameContext()
  const partners = partnersOf(game).filter((seat) => seat === (rival ?? seat))
  if (partners.length === 0) return null
  const deals = partners.flatMap((seat) => dealsWith(game, seat))
  const awaiting = deals.filter(({ awaitsMe }) => awaitsMe).length
  return (
    <button className="button small" aria-haspopup="dialog" onClick={() => openDeals({ rival })}>
      <Handshake size={16} />
      {deals.length > 0 ? t('Deals', 'Сделки') : t('Propose a deal', 'Предложить сделку')}
      {rival !== undefined && <span className="unseen">: {game.seats[rival]?.name}</span>}
      {awaiting > 0 && <span className="unread">{awaiting}</span>}
    </button>
  )
}

/** Starts a deal for a cell, if it can be traded now. */
export function DeedDealButton({ cell }: { cell: number }): ReactNode {
  const { game, openDeals } = useGameContext()
  const item = game.tradable.find((each) => each.cell === cell)
  const isMine = item?.seat === game.mySeat
  const rival = game.seats.find(({ index }) => (isMine || index === item?.seat) && canDealWith(game, index))
  if (!item || !rival) return null
  return (
    <button
      className="button small"
      aria-haspopup="dialog"
      onClick={() => openDeals({ rival: rival.index, item })}
    >
      <Handshake size={16} />
      {isMine
        ? t('Offer it to a player', 'Предложить другому игроку')
        : t('Make an offer for it', 'Предложить владельцу сделку')}
    </button>
  )
}
