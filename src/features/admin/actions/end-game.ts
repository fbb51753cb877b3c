import { defineOperation } from '../../../operations/operation.js'
import { abandoned } from '../../../rules/engine/core-events.js'
import { AGENDA_VERSION } from '../../../rules/engine/position.js'
import type { Draft } from '../../games/draft.js'
import { type Game, isOver } from '../../games/game.js'
import { gameId } from '../../games/inputs.js'
import { readRecord } from '../../games/read.js'
import { readLogEnd } from '../../games/rebuild/store.js'
import { gameOver } from '../../games/refusals.js'
import { audited, operatorOf, reason } from '../audit.js'
import { adminGame, summaryOf } from '../queries/games.js'

/** No rule runs and no event is folded, so it works however broken the game is. */
export const endGame = defineOperation({
  description: 'For admins. Abandons a game without a ranking, however broken it is.',
  scope: 'ADMIN',
  kind: 'mutation',
  input: { gameId, reason },
  output: adminGame,
  async run({ games, user }, { gameId, reason }) {
    const { id } = await readRecord(games, gameId)
    let lastRules = 0
    const load = async (): Promise<Game> => {
      const record = await readRecord(games, id)
      lastRules = (await readLogEnd(games.db.sql, id))?.rules ?? 0
      return { record, title: games.titleOf(record), match: null }
    }
    const action = { action: 'endGame', subject: id, reason }
    await audited(games, operatorOf(user), action, () =>
      games.change(id, (draft) => abandon(draft, lastRules), { load }),
    )
    return summaryOf(games, id)
  },
})

function abandon(draft: Draft, lastRules: number): void {
  const { record, title, now } = draft
  if (isOver(record)) throw gameOver()
  draft.repair({ status: 'ABANDONED', finishedAt: now, deadlines: [] })
  // A game that has not started has no log to add to.
  if (record.seq > 0)
    draft.logLast({
      seq: record.seq + 1,
      at: now,
      // During an upgrade a newer process may have made the last move, and a log's version never goes down.
      rules: Math.max(title.rulesVersion, lastRules),
      seat: null,
      source: 'SYSTEM',
      answers: null,
      action: null,
      events: [{ type: abandoned.type, reason: 'operator' }],
      agendaVersion: AGENDA_VERSION,
      agenda: { steps: [], open: [], actions: record.seats.map(() => 0), chain: 0 },
    })
}
