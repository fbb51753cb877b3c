import { type Clock, secondsAfter } from '../../common/clock.js'
import type { Sql } from '../../store/connect.js'
import { beat } from '../../store/heartbeat.js'

const SECONDS_BETWEEN_BEATS = 10
const SHORTEST_OUTAGE = 5 * 60

/** Keeps players from losing time while the whole server is down. */
export class Uptime {
  private nextBeat = new Date(0)
  private beating: Promise<void> | undefined

  constructor(
    private readonly sql: Sql,
    private readonly clock: Clock,
  ) {}

  /** Resolves once any outage up to now has been made good. It costs nothing most of the time. */
  async confirm(): Promise<void> {
    const now = this.clock()
    if (now < this.nextBeat) return
    this.beating ??= beat(this.sql, now, secondsAfter(now, -SHORTEST_OUTAGE))
      .then(() => void (this.nextBeat = secondsAfter(now, SECONDS_BETWEEN_BEATS)))
      .finally(() => (this.beating = undefined))
    await this.beating
  }
}
