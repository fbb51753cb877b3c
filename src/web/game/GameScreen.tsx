import { type ReactNode, useState } from 'react'
import type { TitleStateFragment } from '../generated/graphql'
import { t } from '../language/language'
import { titleModule } from '../titles'
import { useDocumentTitle } from '../ui/Page'
import { Board } from './board/Board'
import type { DealTopic } from './deals/topic'
import { DealsDialog } from './deals/DealsDialog'
import { DecisionPanel } from './decision/DecisionPanel'
import { usePlay } from './decision/usePlay'
import { DeedDialog } from './DeedDialog'
import { GameTabs } from './GameTabs'
import { Result } from './ending/Result'
import { GameHeader } from './GameHeader'
import { Players } from './Players'
import { HistorySlider } from './history/HistorySlider'
import { RecentMoves } from './history/RecentMoves'
import { useHistory } from './history/useHistory'
import { useLog } from './history/useLog'
import { Recap } from './recap/Recap'
import type { LoadedRecap } from './recap/useRecap'
import { type LoadedGame, type GameContextValue, GameContext } from './context'

interface Props extends LoadedGame {
  state: TitleStateFragment
  recap: LoadedRecap
}

export function GameScreen({ state, recap, ...loadedGame }: Props): ReactNode {
  const { game, staticData, connection } = loadedGame
  const player = usePlay(game, connection)
  const log = useLog(game.id, game.seq)
  const history = useHistory(game.id)
  const [deed, openDeed] = useState<number | null>(null)
  const [deals, setDeals] = useState<{ topic: DealTopic; key: number } | null>(null)
  useDocumentTitle(
    player.decision ? `${t('Your move', 'Ваш ход')} · ${staticData.title.name}` : staticData.title.name,
  )

  const shown = history.past?.state ?? state
  const { theme, read } = titleModule(staticData.title.id)
  const display = read(shown)
  const context: GameContextValue = {
    ...loadedGame,
    theme,
    player,
    log,
    seats: history.past?.seats ?? game.seats,
    activeSeat: shown.activeSeat,
    display,
    deedAt: (cell) => display.deeds.find((each) => each.cell === cell),
    cardText: (id) => staticData.decks.flatMap(({ cards }) => cards).find((card) => card.id === id)?.text,
    walk: null,
    changedCell: null,
    openRules: () => undefined,
    openDeed,
    openDeals(topic) {
      openDeed(null)
      // A deed can be opened over the deals, and start another deal. The new key then resets the dialog.
      setDeals({ topic, key: (deals?.key ?? 0) + 1 })
    },
  }
  const cell = deed === null ? undefined : staticData.board[deed]

  return (
    <GameContext value={context}>
      <main className="game">
        <GameHeader circle={history.past?.circle ?? game.circle} />
        <div className="game-board stack">
          <Board />
          <HistorySlider history={history} />
        </div>
        <div className="game-side stack">
          <Recap {...recap} />
          {game.status === 'ACTIVE' ? <DecisionPanel history={history} /> : <Result />}
          <RecentMoves log={log} past={history.past} />
          <Players order={shown.order} />
          {display.panel}
        </div>
        <div className="game-drawers stack">
          <GameTabs log={log} history={history} />
        </div>
        {deals && <DealsDialog key={deals.key} topic={deals.topic} onClose={() => setDeals(null)} />}
        {cell && <DeedDialog cell={cell} isPast={history.past !== null} onClose={() => openDeed(null)} />}
      </main>
    </GameContext>
  )
}
