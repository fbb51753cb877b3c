import { z } from 'zod'
import { WORK } from '../../operations/budget.js'
import type { Caller } from '../../operations/caller.js'
import { object, text } from '../../operations/fields.js'
import { defineOperation } from '../../operations/operation.js'
import type { Draft } from './draft.js'
import type { Games } from './games.js'
import { gameId } from './inputs.js'
import { noSuchGame } from './refusals.js'
import { type GameRecord, readGame } from './store/game-record.js'
import { componentsShape, viewBoard, viewComponents, viewDecks } from './views/components.js'
import { gameShape, type GameView, viewOf } from './views/game.js'

export async function viewGame(games: Games, caller: Caller, id: string): Promise<GameView> {
  // The price is that of a game that is not cached, so that a query is accepted or not whatever the cache holds.
  caller.budget?.spend(WORK.game)
  return viewOf(games, await games.load(id, caller.budget), caller)
}

/** Changes a game, and gives it as the caller then sees it. */
export async function changeAndView(
  { games, caller }: { games: Games; caller: Caller },
  id: string,
  decide: (draft: Draft) => void,
): Promise<GameView> {
  return viewOf(games, (await games.change(id, decide, { budget: caller.budget })).game, caller)
}

/** A game without its position, for what must work even when its title or its log is broken. */
export async function readRecord({ db }: Games, id: string): Promise<GameRecord> {
  const record = z.guid().safeParse(id).success && (await readGame(db.sql, id))
  if (!record) throw noSuchGame()
  return record
}

export const game = defineOperation({
  description: 'Reads a game and its open decisions. A private one is NOT_FOUND to all but its players.',
  scope: 'OPTIONAL',
  route: 'GET /games/{id}',
  graphql: { nullable: true },
  input: { id: gameId },
  output: gameShape,
  run: ({ games, caller }, { id }) => viewGame(games, caller, id),
})

export const board = defineOperation({
  description: 'Its cells.',
  scope: 'NONE',
  parent: game,
  output: componentsShape.shape.board,
  run: (_call, _input, { localiser }) => viewBoard(localiser),
})

export const decks = defineOperation({
  description: 'Its decks.',
  scope: 'NONE',
  parent: game,
  output: componentsShape.shape.decks,
  run: (_call, _input, { localiser }) => viewDecks(localiser),
})

export const rules = defineOperation({
  description: "The rules in a few paragraphs, with this game's options and figures.",
  scope: 'NONE',
  parent: game,
  output: text('The rules.'),
  run: (_call, _input, { title }) => title.rules,
})

export const gameComponents = defineOperation({
  description: "Reads a game's board and decks.",
  scope: 'NONE',
  route: 'GET /games/{id}/components',
  parent: game,
  graphql: false,
  output: componentsShape,
  run: (_call, _input, { localiser }) => viewComponents(localiser),
})

export const gameRules = defineOperation({
  description: "Reads the rules with a game's own figures.",
  scope: 'NONE',
  route: 'GET /games/{id}/rules',
  parent: game,
  graphql: false,
  output: object('GameRules', 'The rules of one game.', { rules: text('A few paragraphs.') }),
  run: (_call, _input, { title }) => ({ rules: title.rules }),
})
