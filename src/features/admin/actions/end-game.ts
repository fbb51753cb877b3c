import { defineOperation } from '../../../operations/operation.js'
import { Refusal } from '../../../operations/refusal.js'
import { abandoned } from '../../../rules/engine/core-events.js'
import { AGENDA_VERSION } from '../../../rules/engine/position.js'
import type { Title } from '../../../rules/engine/title.js'
import { Draft } from '../../games/draft.js'
import { isOver, peopleOf } from '../../games/game.js'
import { gameId } from '../../games/inputs.js'
import { readRecord } from '../../games/read.js'
import { gameOver } from '../../games/refusals.js'
import type { Change } from '../../games/store/change.js'
import { commit } from '../../games/store/commit.js'
import type { GameRecord } from '../../games/store/game-record.js'
import { audited, operatorOf, reason } from '../audit.js'
import { adminGame, summaryOf } from '../queries/games.js'

const MAX_ATTEMPTS = 50

/** No rule runs and no event is folded, so it works however broken the game is. */
export const endGame = defineOperation({
  description: 'For admins. Abandons a game without a ranking, however broken it is.',
  scope: 'ADMIN',
  kind: 'mutation',
  input: { gameId, reason },
  output: adminGame,
  async run({ games, user }, { gameId, reason }) {
    const { id } = await readRecord(games, gameId)
    await audited(games, operatorOf(user), { action: 'endGame', subject: id, reason }, async () => {
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        const record = await readRecord(games, id)
        if (isOver(record)) throw gameOver()
        const title = games.titleNamed(record.title)
        if (!title) throw new Refusal('UNAVAILABLE', "This server does not have this game's title.")
        const change = abandonment(record, title, games.clock())
        if (change && (await commit(games.db.sql, change)))
          return games.pubsub.publish(id, ...peopleOf(record).map((user) => user.id))
      }
      throw new Refusal('UNAVAILABLE', 'Too many moves are being made in this game at once. Try again.')
    })
    return summaryOf(games, id)
  },
})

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
