import { z } from 'zod'
import { WORK } from '../../../operations/budget.js'
import { orElse } from '../../../operations/input.js'
import { defineOperation } from '../../../operations/operation.js'
import { notYetMade } from '../mark-seen.js'
import { game } from '../read.js'
import { recapOf } from './recap.js'
import { recapShape } from './shape.js'

export const recap = defineOperation({
  description: 'Tells a player what has happened to them since they last looked. Null for a spectator.',
  scope: 'NONE',
  route: 'GET /games/{id}/recap',
  parent: game,
  input: {
    sinceSeq: orElse(z.int32().min(0), null).describe(
      'It covers the moves after this one; by default, after the one that you gave to `markSeen`.',
    ),
  },
  output: recapShape.nullable(),
  async run({ games, caller: { budget } }, { sinceSeq }, view) {
    if (view.seenSeq === null) return null
    const fromSeq = sinceSeq ?? view.seenSeq
    if (fromSeq > view.seq) throw notYetMade({ seq: fromSeq })
    budget?.spend(WORK.game)
    return recapOf(games, await games.load(view.id, budget), view, fromSeq, budget)
  },
})
