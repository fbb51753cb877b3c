import { type ReactNode, useState } from 'react'
import type { TitleStateFragment } from '../generated/graphql'
import { t } from '../language/language'
import { titleModule } from '../titles'
import { useDocumentTitle } from '../ui/Page'
import { Board } from './board/Board'
import { DecisionPanel } from './decision/DecisionPanel'
import { usePlay } from './decision/usePlay'
import { DeedDialog } from './DeedDialog'
import { Drawers } from './Drawers'
import { Result } from './ending/Result'
import { GameHeader } from './GameHeader'
import { Players } from './Players'
import { HistorySlider } from './story/HistorySlider'
import { News } from './story/News'
import { useHistory } from './story/useHistory'
import { useLog } from './story/useLog'
import { type Sitting, type Table, TableContext } from './table'

export function PlayingTable({ state, ...sitting }: Sitting & { state: TitleStateFragment }): ReactNode {
  const { game, print, line } = sitting
  const player = usePlay(game, line)
  const log = useLog(game.id, game.seq)
  const history = useHistory(game.id)
  const [deed, openDeed] = useState<number | null>(null)
  useDocumentTitle(player.decision ? `${t('Your move', 'Ваш ход')} · ${print.title.name}` : print.title.name)

  const shown = history.past?.state ?? state
  const { look, read } = titleModule(print.title.id)
  const reading = read(shown)
  const table: Table = {
    ...sitting,
    look,
    player,
    seats: history.past?.seats ?? game.seats,
    activeSeat: shown.activeSeat,
    reading,
    deedAt: (cell) => reading.deeds.find((each) => each.cell === cell),
    cardText: (id) => print.decks.flatMap(({ cards }) => cards).find((card) => card.id === id)?.text,
    openDeed,
  }
  const cell = deed === null ? undefined : print.board[deed]

  return (
    <TableContext value={table}>
      <main className="game">
        <GameHeader circle={history.past?.circle ?? game.circle} />
        <div className="game-board stack">
          <Board />
          <HistorySlider history={history} />
        </div>
        <div className="game-side stack">
          {game.status === 'ACTIVE' ? <DecisionPanel history={history} /> : <Result />}
          <News log={log} past={history.past} />
          <Players order={shown.order} />
          {reading.panel}
        </div>
        <div className="game-drawers stack">
          <Drawers log={log} history={history} />
        </div>
        {cell && <DeedDialog cell={cell} isPast={history.past !== null} onClose={() => openDeed(null)} />}
      </main>
    </TableContext>
  )
}
