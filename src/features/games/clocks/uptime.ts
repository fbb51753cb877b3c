import { randomUUID } from 'node:crypto'
import type { Logger } from 'pino'
import { type Clock, secondsAfter, secondsBetween } from '../../../infra/clock.js'
import type { Sql } from '../../../infra/database/connect.js'
import { beat, isHeartbeatRecent, MAX_SECONDS_BACK } from './heartbeat.js'
import { agreeOnTime, forgetOldClocks } from './process-clocks.js'

const SECONDS_BETWEEN_BEATS = 10

/** The server's time, and the checks that stored deadlines agree with it. */
export interface Timekeeper {
  readonly clock: Clock
  /** Resolves once deadlines have been moved for any outage or clock jump up to now. It seldom needs a statement. */
  confirm(): Promise<void>
  /** The same, but sure to notice that another process has just moved the deadlines. It costs a statement. */
  recheck(): Promise<void>
}

/** Keeps players from losing or gaining time when the whole server is down, or a machine's clock is wrong. */
export class Uptime implements Timekeeper {
  private readonly id = randomUUID()
  /** What is added to the machine's clock while other processes have a better one. */
  private correction = 0
  /** Both are by the machine's clock. */
  private lastReading: Date | undefined
  private lastBeat: Date | undefined
  private beating: Promise<void> | undefined

  constructor(
    private readonly sql: Sql,
    private readonly machineClock: Clock,
    private readonly log: Logger,
  ) {}

  /** After a jump, the time stands still until the next heartbeat, so that nothing expires by an unconfirmed time. */
  readonly clock: Clock = () => {
    const reading = this.machineClock()
    if (!this.lastReading || isWithin(MAX_SECONDS_BACK, this.lastReading, reading)) this.lastReading = reading
    return this.correction === 0 ? this.lastReading : secondsAfter(this.lastReading, this.correction)
  }

  async confirm(): Promise<void> {
    if (this.lastBeat && isWithin(SECONDS_BETWEEN_BEATS, this.lastBeat, this.machineClock())) return
    await this.beatOnce()
  }

  async recheck(): Promise<void> {
    await this.confirm()
    if (!(await isHeartbeatRecent(this.sql, this.clock()))) await this.beatOnce()
  }

  private beatOnce(): Promise<void> {
    return (this.beating ??= this.beat().finally(() => (this.beating = undefined)))
  }

  private async beat(): Promise<void> {
    const { sql, machineClock, log } = this
    if (!this.lastBeat) await forgetOldClocks(sql)
    let reading = machineClock()
    const correction = (await agreeOnTime(sql, this.id, machineClock)) ?? this.correction
    const moved = await beat(sql, () => secondsAfter((reading = machineClock()), correction))

    if (moved > 0)
      log.warn({ seconds: moved }, 'Deadlines were extended: the server was down, or the clock jumped ahead')
    if (moved < 0) log.warn({ seconds: -moved }, 'The clock was put back, and deadlines with it')
    if (correction !== 0 && this.correction === 0) {
      log.error(
        { secondsAhead: -correction },
        "This machine's clock is wrong. The other processes' time is used",
      )
    }
    this.correction = correction
    this.lastBeat = this.lastReading = reading
  }
}

function isWithin(seconds: number, one: Date, other: Date): boolean {
  return Math.abs(secondsBetween(one, other)) < seconds
}
