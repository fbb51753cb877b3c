import type { Caller } from '../../../operations/caller.js'
import type { Games } from '../../../features/games/games.js'
import type { GameView } from '../../../features/games/views/game.js'
import type { Call } from '../route.js'
import { showGame } from '../show.js'

type UseCase<Result> = (games: Games, caller: Caller, input: unknown) => Promise<Result>

/** Calls a use case for the game in the path. */
export function inGame<Result>(useCase: UseCase<Result>): (call: Call) => Promise<Result> {
  return ({ games, caller, id, input }) => useCase(games, caller, { ...input, gameId: id })
}

/** The same, answering with the game as it then is. */
export function changing(useCase: UseCase<GameView>): (call: Call) => Promise<ReturnType<typeof showGame>> {
  return (call) => inGame(useCase)(call).then(showGame)
}
