import { z } from 'zod'
import { WORK } from '../../operations/budget.js'
import type { User } from '../../operations/caller.js'
import { orElse } from '../../operations/input.js'
import { type Call, defineOperation } from '../../operations/operation.js'
import { keyedPaging } from '../../operations/paging.js'
import { defineRefusal } from '../../operations/refusal.js'
import { rank } from '../../rules/engine/ranking.js'
import { USER, userShape } from '../accounts/users.js'
import { extendDeadlines, extensionInput } from '../games/clocks/extend.js'
import type { Draft } from '../games/draft.js'
import { isOver, requireOrganiser, seatAt, seatOf } from '../games/game.js'
import { gameId } from '../games/inputs.js'
import { changeAndView, game } from '../games/read.js'
import { gameOver, notStarted } from '../games/refusals.js'
import { gameShape, type GameView } from '../games/views/game.js'
import { actPage, announceAct, listActs, ORGANISING } from './acts.js'

const cannotScore = defineRefusal('ILLEGAL_ACTION', 'TABLE_CANNOT_BE_SCORED', {
  en: 'Places can be counted only at a table of a league, and not at one where you sit.',
  ru: 'Засчитать места можно только за столом лиги, и только если вы за ним не играете.',
})

export const extendTableDeadline = defineOperation({
  description: 'Puts a deadline off at a table that you organise; one that has passed, from now.',
  scope: 'PLAY',
  route: 'POST /games/{gameId}/extend',
  input: { gameId, ...extensionInput },
  output: gameShape,
  run: (call, { gameId, seat, seconds }) =>
    changeTable(call, gameId, (draft) => {
      extendDeadlines(draft, seat, seconds)
      const userId = seat === null ? undefined : seatAt(draft.record, seat).user?.id
      announceAct(draft, { kind: 'DEADLINE_EXTENDED', userId, seconds })
    }),
})

export const endTable = defineOperation({
  description: 'Abandons a running game that you organise. It is not rated.',
  scope: 'PLAY',
  route: 'POST /games/{gameId}/end',
  input: {
    gameId,
    scored: orElse(z.boolean(), false).describe(
      'Whether its league counts the places as they stand, by net worth. By default the table has no result.',
    ),
  },
  output: gameShape,
  run: (call, { gameId, scored }) =>
    changeTable(call, gameId, (draft) => {
      const { record, title, match } = draft
      if (!match) throw notStarted()
      if (scored) {
        if (record.leagueId === null || seatOf(record, call.user) !== null) throw cannotScore()
        const bySeat = rank(title, match.state, null).sort((a, b) => a.seat - b.seat)
        const places = JSON.stringify(bySeat.map(({ place }) => place))
        draft.alsoStore(
          (tx) =>
            tx`UPDATE league_tables SET places = ${places}::text::json WHERE game_id = ${gameId} AND NOT counted`,
        )
      }
      draft.abandon('organiser')
      announceAct(draft, { kind: scored ? 'TABLE_SCORED' : 'TABLE_ENDED' })
    }),
})

export const organiser = defineOperation({
  description: 'Who organises it; null for an ordinary game.',
  scope: 'NONE',
  route: 'GET /games/{id}/organiser',
  parent: game,
  output: userShape.nullable(),
  run({ db, caller }, _input, { organiserId: id }) {
    if (id === null) return null
    caller.budget?.spend(WORK.nestedRead)
    return db.prisma.user.findUnique({ where: { id }, select: USER })
  },
})

export const organiserActs = defineOperation({
  description: 'Lists what the organiser has done at this table, latest first.',
  scope: 'NONE',
  route: 'GET /games/{id}/organiser-acts',
  parent: game,
  input: keyedPaging,
  output: actPage,
  run: (call, window, { id }) => listActs(call, 'game_id', id, window),
})

async function changeTable(call: Call<User>, id: string, decide: (draft: Draft) => void): Promise<GameView> {
  const { quotas, user } = call
  await quotas.spend(ORGANISING, user.id)
  return changeAndView(call, id, (draft) => {
    const { record } = draft
    requireOrganiser(record, user)
    if (isOver(record)) throw gameOver()
    decide(draft)
  })
}
