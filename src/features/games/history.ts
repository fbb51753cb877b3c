import { z } from 'zod'
import { whole } from '../../operations/fields.js'
import { defineOperation } from '../../operations/operation.js'
import { numberedPage, numberedPaging, pageOf } from '../../operations/paging.js'
import { defineRefusal } from '../../operations/refusal.js'
import { netWorthPoint } from './net-worth.js'
import { game } from './read.js'
import { momentShape } from './views/moment.js'
import { moveShape } from './views/move.js'

const noSuchMove = defineRefusal('NOT_FOUND', 'NO_SUCH_MOVE', ({ seq }: { seq: number }) => ({
  en: `This game has no move ${seq}.`,
  ru: `В этой партии нет хода ${seq}.`,
}))

export const moves = defineOperation({
  description: "Lists a game's moves, earliest first.",
  scope: 'NONE',
  route: 'GET /games/{id}/moves',
  parent: game,
  input: numberedPaging,
  output: pageOf('Move', "A page of moves, earliest first. A cursor is a move's seq.", moveShape, {
    totalCount: whole('How many moves the game has.'),
  }),
  run(_call, window, game) {
    const page = numberedPage(window, {
      total: game.seq,
      read: (first, last) => game.moves(first, last),
    })
    return Object.assign(page, { totalCount: game.seq })
  },
})

export const asOf = defineOperation({
  description: 'Reads a game as it stood after any move.',
  scope: 'NONE',
  route: 'GET /games/{id}/as-of/{seq}',
  parent: game,
  input: { seq: z.int32().describe('The move, from 1.') },
  output: momentShape,
  run(_call, { seq }, game) {
    if (seq < 1 || seq > game.seq) throw noSuchMove({ seq })
    return game.asOf(seq)
  },
})

export const netWorthHistory = defineOperation({
  description:
    'Reads what each seat was worth, round by round. There is a point for the start of each round, and one for the end.',
  scope: 'NONE',
  route: 'GET /games/{id}/net-worth',
  parent: game,
  input: numberedPaging,
  output: pageOf(
    'NetWorthPoint',
    "A page of net worths, earliest first. A cursor is a point's place, from 1.",
    netWorthPoint,
  ),
  run: (_call, window, game) => game.netWorthHistory(window),
})
