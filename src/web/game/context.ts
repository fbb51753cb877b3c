import { createContext, use } from 'react'
import type { DeedFragment, LiveGameFragment, StaticDataFragment, SeatFragment } from '../generated/graphql'
import type { Theme, StateDisplay } from '../titles/theme'
import type { DealTopic } from './deals/topic'
import type { PlayControls } from './decision/usePlay'
import type { Log } from './history/useLog'
import type { Playback } from './playback/usePlayback'
import type { Connection } from './useLiveGame'

export interface LoadedGame {
  game: LiveGameFragment
  staticData: StaticDataFragment
  connection: Connection
}

/** A token on its way, while a move is played out. Its seat's `position` is `to` already. */
export interface Walk {
  seat: number
  from: number
  to: number
  /** The sum of the dice that sent it, or null if a card or a rule did. */
  pips: number | null
  ms: number
}

/** What all the components of a game's page share. */
export interface GameContextValue extends LoadedGame {
  theme: Theme
  player: PlayControls
  log: Log
  playback: Playback
  /** These four follow the playback and the history slider, whereas `game` is always the present. */
  seats: SeatFragment[]
  activeSeat: number | null
  display: StateDisplay
  deedAt: (cell: number) => DeedFragment | undefined
  walk: Walk | null
  /** The cell whose deed has just changed hands or level, while a move is played out. */
  changedCell: number | null
  cardText: (id: string) => string | undefined
  openDeed: (cell: number) => void
  openDeals: (topic: DealTopic) => void
  /** Opens the rules at the paragraph with this index. */
  openRules: (paragraph: number) => void
}

export const GameContext = createContext<GameContextValue | null>(null)

export function useGameContext(): GameContextValue {
  const context = use(GameContext)
  if (!context) throw new Error('This component belongs inside a game.')
  return context
}
