import type { ReactNode } from 'react'
import { t } from '../../language/language'
import { useGameContext } from '../context'
import { Deadline } from '../Deadline'
import { Bids } from '../decision/Bids'
import { SeatName } from '../SeatName'

/** Whom the game waits for, and until when. */
export function Waiting(): ReactNode {
  const { game } = useGameContext()
  return (
    <>
      <Bids />
      {game.decisions.map((decision) => (
        <p key={decision.id} className="awaited">
          <span className="player-line">
            <span>
              {t('Waiting for', 'Ходит')} <SeatName seat={decision.seat} />
            </span>
            <Deadline decision={decision} />
          </span>
          {decision.kind !== 'turn' && decision === game.decisions.at(-1) && <small>{decision.prompt}</small>}
        </p>
      ))}
    </>
  )
}
