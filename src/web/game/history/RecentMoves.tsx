import { type ReactNode, useState } from 'react'
import { t } from '../../language/language'
import { Panel } from '../../ui/Panel'
import { useGameContext } from '../context'
import { Earlier } from './FullLog'
import { LastRoll } from './LastRoll'
import { MoveList } from './MoveList'
import { Scroll } from './Scroll'
import type { Past } from './useHistory'
import type { Log } from './useLog'

const FEW = 4

/** The dice, the last card, and what has happened since the reader last looked or moved. */
export function RecentMoves({ log, past }: { log: Log; past: Past | null }): ReactNode {
  const { game, player } = useGameContext()
  // As it was when the page opened. A spectator has no mark, and starts from now.
  const [lastSeen] = useState(game.seenSeq ?? game.seq)
  const lastOwn =
    log.moves.findLast(({ seat, source }) => seat === game.mySeat && source === 'PLAYER')?.seq ?? 0
  const since = player.lastSeq === null ? Math.max(lastSeen, lastOwn) : player.lastSeq - 1
  const unseen = log.moves.filter(({ seq }) => seq > since)

  function title(): string {
    if (past) return `${t('Move', 'Ход')} ${past.seq}`
    if (player.lastSeq !== null) return t('Since your move', 'После вашего хода')
    return unseen.length > 0 ? t('Since you last looked', 'Новые ходы') : t('Lately', 'Последние ходы')
  }

  return (
    <div className="news">
      <Panel title={title()}>
        <LastRoll moves={past?.moves ?? log.moves} />
        <Scroll label={title()}>
          {!past && since + 1 < (log.moves[0]?.seq ?? 0) && <Earlier log={log} />}
          <MoveList moves={past?.moves.slice(-1) ?? (unseen.length > 0 ? unseen : log.moves.slice(-FEW))} />
        </Scroll>
      </Panel>
    </div>
  )
}
