import type { ReactNode } from 'react'
import type { SeatFragment } from '../../generated/graphql'
import { dateTime, duration, money } from '../../language/format'
import { t } from '../../language/language'
import { Unreachable } from '../../lobby/Unreachable'
import { Panel } from '../../ui/Panel'
import { DealsButton } from '../deals/DealButtons'
import { WhyUnrated } from '../ending/rating'
import { HandOver } from '../HandOver'
import { Holdings } from './Holdings'
import { SeatName } from '../SeatName'
import { useGameContext } from '../context'

export function Players({ order }: { order: number[] }): ReactNode {
  const { game, seats } = useGameContext()
  return (
    <Panel title={t('Players', 'Игроки')}>
      <ol className="plain players">
        {order
          .flatMap((index) => seats[index] ?? [])
          .map((seat) => (
            <Player key={seat.index} seat={seat} />
          ))}
      </ol>
      {game.status === 'ACTIVE' && <WhyUnrated />}
    </Panel>
  )
}

interface Props {
  seat: SeatFragment
  /** Whether the holdings are unfolded. */
  isOpen?: boolean
}

export function Player({
  seat: { index, cash, netWorth, position, eliminated, holdings },
  isOpen,
}: Props): ReactNode {
  const { game, staticData, theme, display, activeSeat, openDeed } = useGameContext()
  const { standIn, handedOver, awayUntil, bankSeconds = null } = game.seats[index] ?? {}
  const isAwaitable = game.status === 'ACTIVE' && !eliminated && game.seatCount - game.bots > 1
  const marks = [
    index === game.mySeat && t('you', 'вы'),
    eliminated && t('out', 'вне игры'),
    standIn && t('a bot stands in', 'замещает бот'),
    handedOver && t('took over the seat', 'на замене'),
    awayUntil && `${t('away until', 'в отпуске до')} ${dateTime(awayUntil)}`,
    bankSeconds !== null && game.status === 'ACTIVE' && `${t('time', 'время')}: ${duration(bankSeconds)}`,
    ...(eliminated ? [] : display.marks(index)),
  ].filter((mark) => typeof mark === 'string')

  return (
    <li aria-current={index === activeSeat}>
      <div className="player-line">
        <strong>
          <SeatName seat={index} />
        </strong>
        <span className="figure cash">
          {theme.money(cash)} {display.purse && <small>{display.purse(index)}</small>}
        </span>
      </div>
      <div className="player-line">
        <small>
          {!eliminated && (
            <button className="link" onClick={() => openDeed(position)}>
              {staticData.board[position]?.name}
            </button>
          )}{' '}
          {marks.map((mark) => (
            <span key={mark} className="stamp">
              {mark}
            </span>
          ))}
          {isAwaitable && <Unreachable gameId={game.id} seat={index} />}
        </small>
        <small className="worth">
          {t('worth', 'капитал')} {money(netWorth)}
        </small>
      </div>
      <Holdings holdings={holdings} isOpen={isOpen} />
      <div className="row player-buttons">
        <DealsButton rival={index} />
        {index !== game.mySeat && <HandOver seat={index} />}
      </div>
    </li>
  )
}
