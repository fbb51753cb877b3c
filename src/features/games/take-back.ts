import { z } from 'zod'
import type { Sql } from '../../infra/database/connect.js'
import { defineOperation } from '../../operations/operation.js'
import type { Seat } from '../../rules/engine/state.js'
import { admitPlayer } from './game.js'
import { gameId } from './inputs.js'
import { gameShape, viewOf } from './views/game.js'

/** A move is taken back within its own turn, and no turn has this many moves. */
const MAX_MOVES_SEARCHED = 2_500

export const takeBack = defineOperation({
  description:
    'Undoes your latest building, sale, mortgage, redemption or sealed bid, at no cost. Repeating it changes nothing.',
  scope: 'PLAY',
  route: 'POST /games/{gameId}/take-back',
  input: { gameId, seq: z.int32().min(1).describe('The move, as `takeBackSeq` gives it.') },
  output: gameShape,
  async run({ db, games, caller, user }, { gameId, seq }) {
    try {
      const { game } = await games.change(
        gameId,
        (draft) => draft.takeBack(admitPlayer(draft.record, user), seq),
        { budget: caller.budget },
      )
      return viewOf(games, game, caller)
    } catch (error) {
      const game = await games.load(gameId)
      if (await wasTakenBack(db.sql, gameId, admitPlayer(game.record, user), seq))
        return viewOf(games, game, caller)
      throw error
    }
  },
})

async function wasTakenBack(sql: Sql, gameId: string, seat: Seat, seq: number): Promise<boolean> {
  const moves = await sql`
    SELECT FROM moves WHERE game_id = ${gameId} AND seq > ${seq} AND seq <= ${seq}::bigint + ${MAX_MOVES_SEARCHED}::int
      AND seat = ${seat} AND action->>'kind' = 'takeBack' AND action->>'target' = ${String(seq)} LIMIT 1`
  return moves.count > 0
}
