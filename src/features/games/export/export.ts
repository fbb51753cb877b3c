import { WORK } from '../../../operations/budget.js'
import type { Caller } from '../../../operations/caller.js'
import { Download } from '../../../operations/download.js'
import { unchecked } from '../../../operations/fields.js'
import { defineOperation } from '../../../operations/operation.js'
import { defineRefusal } from '../../../operations/refusal.js'
import { upperSnake } from '../../../operations/spelling.js'
import { commitmentTo } from '../../../rules/engine/dice.js'
import { gameExport, type GameExport, type RecordedMove } from '../../../rules/replay/record.js'
import { admit, isOver } from '../game.js'
import type { Games } from '../games.js'
import { gameId } from '../inputs.js'
import { readRecord } from '../read.js'
import { seatName } from '../seating.js'
import { type Move, readLog } from '../store/log.js'

const notOver = defineRefusal('FORBIDDEN', 'NOT_OVER', {
  en: 'A game can be exported only once it is over.',
  ru: 'Выгрузить партию можно только после её окончания.',
})

export const exportGame = defineOperation({
  description: 'Downloads the whole record of a game that is over.',
  scope: 'OPTIONAL',
  route: 'GET /games/{gameId}/export',
  graphql: false,
  rest: { download: { name: 'export.json', type: 'application/json' } },
  input: { gameId },
  output: unchecked<Download>(
    gameExport.meta({ title: 'GameExport', description: 'What `makler verify` checks.' }),
  ),
  run: ({ games, caller }, { gameId }) => exportOf(games, caller, gameId),
})

/** Nothing is folded, so a game that the engine cannot load can still be exported. */
async function exportOf(games: Games, { user, language, budget }: Caller, id: string): Promise<Download> {
  const record = await readRecord(games, id)
  admit(record, user)
  const { seed, salts } = record
  if (!isOver(record)) throw notOver()
  const { figures, ...options } = record.options
  const head: Omit<GameExport, 'moves'> = {
    format: 1,
    title: upperSnake(record.title),
    ...(record.seq === 0 && { calledOff: true }),
    options,
    ...(figures && { figures }),
    seats: record.seats.map((seat) => ({ index: seat.index, name: seatName(seat, language) })),
    fairness: { commitment: commitmentTo(seed), seed, salts },
  }
  const opening = `${JSON.stringify(head).slice(0, -1)},"moves":[`

  async function* parts(): AsyncGenerator<string> {
    yield opening
    let comma = ''
    for await (const moves of readLog(games.db.sql, {
      gameId: id,
      first: 1,
      last: record.seq,
      share: budget?.share,
    })) {
      yield comma + JSON.stringify(moves.map(recorded)).slice(1, -1)
      comma = ','
    }
    yield ']}'
  }

  return new Download(opening, async () => {
    await budget?.prepay(record.seq * WORK.move)
    return parts()
  })
}

function recorded({ seq, at, rules, seat, source, action, events }: Move): RecordedMove {
  return { seq, at: at.toISOString(), rules, seat, source, action, events }
}
