import { z } from 'zod'
import { type Caller, reader } from '../../operations/caller.js'
import { line, orElse, parseInput } from '../../operations/input.js'
import { keyedPage, keyedPaging, type KeyedWindow, type Keyset, type Page } from '../../operations/paging.js'
import { GameStatus } from '../../infra/database/database.js'
import { listInvitedGames, listOwnGames, listPublicGames, type Slice } from './list-store.js'
import type { Games } from '../games/games.js'
import { viewGame } from '../games/read.js'
import type { GameView } from '../games/views/game.js'

const title = orElse(line(40), null)
const count = orElse(z.int32().min(0), null)

export const publicGamesInput = z.object({
  ...keyedPaging,
  status: orElse(z.enum(GameStatus), GameStatus.OPEN),
  title,
  seats: count,
  withBots: orElse(z.boolean(), null),
  minDecisionSeconds: count,
  maxDecisionSeconds: count,
})

export const myGamesInput = z.object({
  ...keyedPaging,
  status: orElse(z.array(z.enum(GameStatus)), null),
  title,
  awaitingMe: orElse(z.boolean(), null),
})

export const myInvitationsInput = z.object(keyedPaging)

export interface GamePage extends Page<GameView> {
  /** The games of this page that could not be loaded. Their errors are for the log alone. */
  readonly unavailable: readonly { readonly id: string; readonly error: unknown }[]
}

/** Games to join or, with another status, to watch. */
export function publicGames(games: Games, caller: Caller, input: unknown): Promise<GamePage> {
  const request = parseInput(publicGamesInput, input)
  return pageOfGames(games, caller, request, (slice) => listPublicGames(games.db.sql, request, slice))
}

export function myGames(games: Games, caller: Caller, input: unknown): Promise<GamePage> {
  const { id } = reader(caller)
  const request = parseInput(myGamesInput, input)
  return pageOfGames(games, caller, request, (slice) => listOwnGames(games.db.sql, id, request, slice))
}

export function myInvitations(games: Games, caller: Caller, input: unknown): Promise<GamePage> {
  const { id } = reader(caller)
  const request = parseInput(myInvitationsInput, input)
  return pageOfGames(games, caller, request, (slice) => listInvitedGames(games.db.sql, id, slice))
}

async function pageOfGames(
  games: Games,
  caller: Caller,
  window: KeyedWindow,
  list: (slice: Slice) => Promise<Keyset[]>,
): Promise<GamePage> {
  const { edges, pageInfo } = await keyedPage(window, (limit) => list({ after: window.after, limit }))
  const loaded = await Promise.all(
    edges.map(({ cursor, node: { id } }) =>
      viewGame(games, caller, id).then(
        (node) => ({ cursor, node }),
        (error: unknown) => ({ id, error }),
      ),
    ),
  )
  return {
    edges: loaded.filter((each) => 'node' in each),
    unavailable: loaded.filter((each) => 'error' in each),
    pageInfo,
  }
}
