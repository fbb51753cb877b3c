import type { ReactNode } from 'react'
import { graphql } from '../../generated'
import { t } from '../../language/language'
import { SeatName } from '../SeatName'
import { useGameContext } from '../context'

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
    theme,
    display: { auction },
  } = useGameContext()
  if (!auction || auction.sealed) return null
  return (
    <ul className="plain">
      {auction.bidders.map(({ seat, bid, done }) => (
        <li key={seat} className="player-line">
          <SeatName seat={seat} />
          <span className="figure">{done ? t('passed', 'пас') : bid === null ? '—' : theme.money(bid)}</span>
        </li>
      ))}
    </ul>
  )
}
