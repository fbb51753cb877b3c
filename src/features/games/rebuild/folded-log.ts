import { AGENDA_VERSION, copyOf, type Position } from '../../../rules/engine/position.js'
import type { CoreState } from '../../../rules/engine/state.js'
import type { Title } from '../../../rules/engine/title.js'
import type { Sql } from '../../../infra/database/connect.js'
import type { GameRecord } from '../store/game-record.js'
import type { Move, Snapshot } from '../store/log.js'
import { readLogEnd } from './store.js'
import { foldLog } from '../fold.js'
import { snapshotsDue } from '../positions.js'

/** A game's log folded from its first move, trusting no snapshot and no head. */
export class FoldedLog {
  /** Null while the log is empty. */
  position: Position | null = null
  last: Move | null = null
  private readonly state: CoreState
  private readonly times: Date[] = []

  constructor(
    readonly title: Title,
    private readonly record: Pick<GameRecord, 'id' | 'seatCount' | 'options'>,
  ) {
    this.state = title.initialState(record.seatCount, record.options)
  }

  timeOf(seq: number): Date | null {
    return this.times[seq - 1] ?? null
  }

  /** Folds the moves that have been made since the last time, and gives the snapshots that fall among them. */
  async catchUp(sql: Sql): Promise<Snapshot[]> {
    const { title, state, times } = this
    const end = await readLogEnd(sql, this.record.id)
    if (!end) return []
    if (end.rules > title.rulesVersion || end.agendaVersion > AGENDA_VERSION)
      throw new Error('it needs a newer version of Makler')

    const snapshots: Snapshot[] = []
    const range = { gameId: this.record.id, first: times.length + 1, last: end.seq }
    await foldLog(sql, title, state, range, {
      afterMove: (move) => {
        times.push(move.at)
        this.last = move
        this.position = { seq: move.seq, state, agenda: end.agenda }
        snapshots.push(...copyOf(snapshotsDue(move.seq - 1, this.position)))
      },
    })
    return snapshots
  }
}
