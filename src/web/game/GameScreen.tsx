import { type ReactNode, useState } from 'react'
import type { TitleStateFragment } from '../generated/graphql'
import { t } from '../language/language'
import { gameName } from '../lobby/gameName'
import type { TitleModule } from '../titles'
import { useDocumentTitle } from '../ui/Page'
import type { DealTopic } from './deals/topic'
import { DealsDialog } from './deals/DealsDialog'
import { usePlay } from './decision/usePlay'
import { DeedDialog } from './DeedDialog'
import { GameLayout } from './GameLayout'
import { useHistory } from './history/useHistory'
import { useLog } from './history/useLog'
import { shownAfter } from './playback/shown'
import { usePlayback } from './playback/usePlayback'
import type { LoadedRecap } from './recap/useRecap'
import { RulesDialog } from './Rules'
import { type LoadedGame, type GameContextValue, GameContext } from './context'

interface Props extends LoadedGame {
  state: TitleStateFragment
  recap: LoadedRecap
  titleModule: TitleModule
}

/** Holds the state of a game's page, and the dialogs that any part of it may open. */
export function GameScreen({ state, recap, titleModule, ...loadedGame }: Props): ReactNode {
  const { game, staticData, connection } = loadedGame
  const { theme, read } = titleModule
  const log = useLog(game.id, game.seq)
  const playback = usePlayback(game, state, log, theme)
  const player = usePlay(game, connection, playback.status)
  const history = useHistory(game.id)
  const [deed, openDeed] = useState<number | null>(null)
  const [rule, openRules] = useState<number | null>(null)
  const [deals, setDeals] = useState<{ topic: DealTopic; key: number } | null>(null)
  const isAwaited = game.decisions.some(({ seat }) => seat === game.mySeat)
  useDocumentTitle(
    isAwaited ? `${t('Your move', 'Ваш ход')} · ${gameName(staticData)}` : gameName(staticData),
  )

  const snapshot = history.past ?? playback.base
  const context: GameContextValue = {
    ...loadedGame,
    ...shownAfter(snapshot, read(snapshot.state), history.past ? { played: [], ms: 0 } : playback),
    theme,
    player,
    log,
    playback,
    cardText: (id) => staticData.decks.flatMap(({ cards }) => cards).find((card) => card.key === id)?.text,
    openRules,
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
      <GameLayout snapshot={snapshot} history={history} recap={recap}>
        {deals && <DealsDialog key={deals.key} topic={deals.topic} onClose={() => setDeals(null)} />}
        {cell && <DeedDialog cell={cell} isPast={history.past !== null} onClose={() => openDeed(null)} />}
        {rule !== null && <RulesDialog paragraph={rule} onClose={() => openRules(null)} />}
      </GameLayout>
    </GameContext>
  )
}
