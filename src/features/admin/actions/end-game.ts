import { z } from 'zod'
import type { Caller } from '../../../operations/caller.js'
import { parseInput } from '../../../operations/input.js'
import { Refusal } from '../../../operations/refusal.js'
import { abandoned } from '../../../rules/engine/core-events.js'
import { AGENDA_VERSION } from '../../../rules/engine/position.js'
import type { Title } from '../../../rules/engine/title.js'
import { Draft } from '../../games/draft.js'
import { isOver, peopleOf } from '../../games/game.js'
import type { Games } from '../../games/games.js'
import { readRecord } from '../../games/read.js'
import type { Change } from '../../games/store/change.js'
import { commit } from '../../games/store/commit.js'
import type { GameRecord } from '../../games/store/game-record.js'
import { audited, operatorOf, reason } from '../audit.js'
import { type GameSummary, summaryOf } from '../queries/games.js'

const MAX_ATTEMPTS = 50

const ending = z.object({ gameId: z.string(), reason })

/** Abandons a game. No rule runs and no event is folded, so it works however broken the game is. */
export async function endGame(games: Games, caller: Caller, input: unknown): Promise<GameSummary> {
  const operator = operatorOf(caller)
  const { gameId, reason } = parseInput(ending, input)
  const { id } = await readRecord(games, gameId)
  await audited(games, operator, { action: 'endGame', subject: id, reason }, async () => {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const record = await readRecord(games, id)
      if (isOver(record)) throw new Refusal('ILLEGAL_ACTION', 'The game is already over.')
      const title = games.titleNamed(record.title)
      if (!title) throw new Refusal('UNAVAILABLE', "This server does not have this game's title.")
      const change = abandonment(record, title, games.clock())
      if (change && (await commit(games.db.sql, change)))
        return games.pubsub.publish(id, ...peopleOf(record).map((user) => user.id))
    }
    throw new Refusal('UNAVAILABLE', 'Too many moves are being made in this game at once. Try again.')
  })
  return summaryOf(games, id)
}

function abandonment(record: GameRecord, title: Title, now: Date): Change | undefined {
  const draft = new Draft({ record, title, match: null }, now)
  draft.update({ status: 'ABANDONED', finishedAt: now, deadlines: [] })
  // A game that has not started has no log to add to.
  if (record.seq > 0)
    draft.logLast({
      seq: record.seq + 1,
      at: now,
      rules: title.rulesVersion,
      seat: null,
      source: 'SYSTEM',
      answers: null,
      action: null,
      events: [{ type: abandoned.type, reason: 'operator' }],
      agendaVersion: AGENDA_VERSION,
      agenda: { steps: [], open: [], actions: record.seats.map(() => 0), chain: 0 },
    })
  return draft.finish()?.change
}
