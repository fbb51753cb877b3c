import type { User } from '../../operations/caller.js'
import type { Title } from '../../rules/engine/title.js'
import type { GameRecord } from '../games/store/game-record.js'
import { type Game, peopleOf } from '../games/game.js'

/** What anyone who has the invite code may know of a game. */
export interface Invitation extends Pick<GameRecord, 'status' | 'options' | 'seatCount' | 'bots' | 'clock'> {
  readonly gameId: string
  readonly title: Title
  readonly players: readonly User[]
}

export function viewInvitation({ record, title }: Game): Invitation {
  const { id, status, options, seatCount, bots, clock } = record
  return { gameId: id, title, status, options, seatCount, bots, clock, players: peopleOf(record) }
}
