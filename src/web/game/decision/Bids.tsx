import type { ReactNode } from 'react'
import { graphql } from '../../generated'
import { t } from '../../language/language'
import { SeatName } from '../SeatName'
import { useTable } from '../table'

graphql(`
  fragment Auction on Auction {
    sealed
    bidders {
      seat
      bid
      done
    }
  }
`)

/** How an open auction stands, if one is on. */
export function Bids(): ReactNode {
  const {
    look,
    reading: { auction },
  } = useTable()
  if (!auction || auction.sealed) return null
  return (
    <ul className="plain">
      {auction.bidders.map(({ seat, bid, done }) => (
        <li key={seat} className="player-line">
          <SeatName seat={seat} />
          <span className="figure">{done ? t('passed', 'пас') : bid === null ? '—' : look.money(bid)}</span>
        </li>
      ))}
    </ul>
  )
}
