import { type CSSProperties, type ReactNode, useState } from 'react'
import { KeepSeatOffer } from '../join/KeepSeatOffer'
import { Board } from './board/Board'
import { type Place, sizeOf, STAGE_MARGIN } from './board/geometry'
import { useGameContext } from './context'
import { MoreChoices } from './decision/MoreChoices'
import { Result } from './ending/Result'
import { GameHeader } from './GameHeader'
import { GameNotices } from './GameNotices'
import { GameTabs } from './GameTabs'
import { Hint } from './hints/Hint'
import { HistorySlider } from './history/HistorySlider'
import type { History } from './history/useHistory'
import { lastMoment } from './playback/moment'
import type { Snapshot } from './playback/usePlayback'
import { Players } from './players/Players'
import { PlayerStrip } from './players/PlayerStrip'
import { Recap } from './recap/Recap'
import type { LoadedRecap } from './recap/useRecap'
import { useUnreadRecap } from './recap/useUnreadRecap'
import { Review } from './review/Review'
import { Stage } from './stage/Stage'

interface Props {
  snapshot: Snapshot
  history: History
  recap: LoadedRecap
  children: ReactNode
}

/** The stage lies in the board's centre, unless there is none, the board is enlarged or the recap lies there. */
export function GameLayout({ snapshot, history, recap: loaded, children }: Props): ReactNode {
  const { game, staticData, theme, display, player, playback, log } = useGameContext()
  const [isZoomed, setZoomed] = useState(false)
  const unread = useUnreadRecap(loaded)
  // A past position is there to be looked at, so the recap waits for the present.
  const recap = history.seq === null ? unread : null
  const { columns, rows } = sizeOf(staticData.board)
  const centre = theme.stage ?? { x: 0.6, y: 0.6, width: columns - 1.2, height: rows - 1.2 }
  const isCentred = theme.stage && !isZoomed && !recap
  const isRunning = game.status === 'ACTIVE' || playback.status !== 'idle'
  const stage = <Stage history={history} />

  const isReading = !history.past && !playback.isReplay && ['idle', 'held'].includes(playback.status)
  const landing = lastMoment(playback.steps).findLast(
    ({ event }) => event.__typename === 'MovedEvent' && event.seat === game.mySeat,
  )?.event
  const landed = isReading && landing?.__typename === 'MovedEvent' ? staticData.board[landing.to] : undefined
  const hint = isRunning && !recap && (
    <div className="game-hint">
      <Hint cell={landed} decision={player.decision} />
    </div>
  )

  return (
    <main className="game" style={{ '--aspect': columns / rows } as CSSProperties}>
      <GameHeader circle={snapshot.circle} />
      <GameNotices />
      <PlayerStrip order={snapshot.state.order} />
      {!isCentred && hint}
      <div className="game-board">
        <Board onZoom={setZoomed} />
        {(isCentred || recap) && (
          <div className="board-centre" style={insetOf(centre, columns, rows)}>
            {recap ? <Recap {...recap} /> : stage}
          </div>
        )}
      </div>
      {isCentred ? hint : <div className="game-sheet">{stage}</div>}
      <div className="game-side stack">
        {isRunning ? !history.past && <MoreChoices /> : <Result />}
        {!isRunning && game.status === 'FINISHED' && <Review history={history} />}
        {game.mySeat !== null && <KeepSeatOffer as="notice" />}
        <HistorySlider history={history} />
        {display.panel}
        <Players order={snapshot.state.order} />
        <GameTabs log={log} history={history} />
      </div>
      {children}
    </main>
  )
}

function insetOf({ x, y, width, height }: Place, columns: number, rows: number): CSSProperties {
  const share = (cells: number, of: number): string => `${((cells + STAGE_MARGIN) / of) * 100}%`
  return {
    left: share(x, columns),
    top: share(y, rows),
    right: share(columns - x - width, columns),
    bottom: share(rows - y - height, rows),
  }
}
