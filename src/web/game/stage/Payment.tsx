import type { ReactNode } from 'react'
import { t } from '../../language/language'
import type { MoveEvent } from '../../titles/theme'
import { useGameContext } from '../context'
import { gainOf } from '../playback/position'
import { SeatName } from '../SeatName'

interface Props {
  event: Extract<MoveEvent, { __typename: 'PaidEvent' }>
  /** Whose move it is. */
  actor: number | null
  /** What was bought, where nothing beside the payment says so. */
  subject?: string
}

/** "−20,000 ₽: Fine", from the reader's side if it is their money, and otherwise from the side of the one who moves. */
export function Payment({ event, actor, subject }: Props): ReactNode {
  const { game, theme } = useGameContext()
  const seats = [event.payer, event.payee].filter((party) => typeof party === 'number')
  const seat = [game.mySeat, actor, ...seats].find((each) => seats.some((party) => party === each)) ?? null
  const gain = gainOf(event, seat)
  if (seat === null || gain === 0) return <p className="stage-note">{event.text}</p>
  const other = seats.find((party) => party !== seat)

  return (
    <p className={`payment ${seat === game.mySeat ? 'mine' : ''} ${gain > 0 ? 'gain' : 'loss'}`}>
      {seat !== actor && <Party seat={seat} />}{' '}
      <span className="figure">
        {gain > 0 && '+'}
        {theme.money(gain)}
      </span>
      : {event.label}
      {subject && `, ${subject}`}{' '}
      {other !== undefined && (
        <small>
          {gain > 0 ? '←' : '→'} <Party seat={other} />
        </small>
      )}
    </p>
  )
}

function Party({ seat }: { seat: number }): ReactNode {
  return seat === useGameContext().game.mySeat ? (
    <strong>{t('You', 'Вы')}</strong>
  ) : (
    <SeatName seat={seat} plain />
  )
}
