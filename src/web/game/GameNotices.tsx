import { ClipboardX } from 'lucide-react'
import type { ReactNode } from 'react'
import { isSlow } from '../join/seatTerms'
import { t } from '../language/language'
import { PushOffer } from '../notifications/PushOffer'
import { Problem } from '../ui/Problem'
import { useGameContext } from './context'
import { isInPlay } from './isInPlay'
import { DealNotice } from './deals/DealNotice'
import { useQueue } from './orders/useQueue'
import { PauseNotice } from './Pause'
import { StandInNotice } from './StandInNotice'

/** What the reader should know before they look at the board. */
export function GameNotices(): ReactNode {
  const { game, connection } = useGameContext()
  const isPlaying = isInPlay(game, game.mySeat)
  return (
    <div className="game-notices">
      {connection.dropped && (
        <p className="notice" role="status">
          {t('The live connection is lost. Reconnecting…', 'Связь прервалась. Восстанавливаем…')}
        </p>
      )}
      {isPlaying && <StandInNotice />}
      {isPlaying && <LapsedOrders />}
      <DealNotice />
      {game.status === 'ACTIVE' && <PauseNotice mayAnswer={isPlaying} />}
      {isPlaying && <OfferWhileWaiting />}
    </div>
  )
}

/** The offer lies where the main action would be, so it waits until the reader has nothing to do. */
function OfferWhileWaiting(): ReactNode {
  const { game, staticData, playback } = useGameContext()
  const isAwaited = game.decisions.some(({ seat }) => seat === game.mySeat)
  const isWaiting = game.status === 'ACTIVE' && !isAwaited && playback.status === 'idle'
  return isWaiting && isSlow({ ...game, clock: staticData.clock }) && <PushOffer />
}

function LapsedOrders(): ReactNode {
  const lapsed = useGameContext().game.myOrders?.lapsed ?? []
  const { dismissLapses, error } = useQueue()
  if (lapsed.length === 0) return null
  return (
    <>
      <div className="notice banner" role="status">
        <ClipboardX size={20} />
        <span>{lapsed.map(({ text }) => text).join(' ')}</span>
        <button className="button small" onClick={dismissLapses}>
          {t('Got it', 'Понятно')}
        </button>
      </div>
      <Problem error={error} />
    </>
  )
}
