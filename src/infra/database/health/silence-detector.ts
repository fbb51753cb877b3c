import type { Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Sql } from '../connect.js'
import { SERVER_LOCK } from '../connection/session.js'

const TICK_MS = 500
/** Counted in ticks and not by the clock, so that a pause of this process is not taken for a dead connection. */
const MAX_UNANSWERED_TICKS = 20
const MAX_SUSPECTED_TICKS = 6
const TICKS_BETWEEN_NOTIFICATIONS = 10
/** How long after a pool would have closed an idle connection one that is still open and silent is cut. */
const IDLE_GRACE_SECONDS = 5
/** Allows for the time that a statement or its answer spends on the network. */
const SLACK_SECONDS = 2
/** The channels on which Makler and BullMQ listen. Both ignore an empty payload. */
const CHANNELS = ['makler_changes', 'bullmq_jobs']

/** A socket's counts of bytes, which TLS does not hide, and when they last changed. */
interface Traffic {
  read: number
  written: number
  /** A lower bound on when the last byte was received. */
  readAt: number
  /** A lower bound on when the last byte was sent. */
  wroteAt: number
  unanswered: boolean
  /** Ticks since the first unanswered byte was sent or, if none is unanswered, since the last byte was received. */
  silentTicks: number
  /** Whether the shorter limit of silence applies to this socket. */
  suspected?: boolean
}

/**
 * Finds single connections that lose their bytes while the database answers others, and hands them to `cut`.
 * A time limit alone could not tell them from a long migration, so `probe` asks what the server is running.
 */
export class SilenceDetector {
  readonly #traffic = new Map<Socket, Traffic>()
  readonly #timer = setInterval(() => this.#tick(), TICK_MS).unref()
  readonly #maxIdleTicks: number
  #ticks = 0
  #tickedAt = performance.now()
  #asking = false

  /** Pools close a connection after `idleSeconds` without use, or never if that is 0. */
  constructor(
    private readonly probe: Sql,
    idleSeconds: number,
    private readonly cut: (socket: Socket) => void,
  ) {
    const seconds = Math.max(idleSeconds, 15) + IDLE_GRACE_SECONDS
    this.#maxIdleTicks = idleSeconds === 0 ? Infinity : (seconds * 1000) / TICK_MS
  }

  add(socket: Socket): void {
    const now = performance.now()
    this.#traffic.set(socket, {
      read: 0,
      written: 0,
      readAt: now,
      wroteAt: now,
      unanswered: false,
      silentTicks: 0,
    })
    socket.once('close', () => this.#traffic.delete(socket))
  }

  /**
   * Shortens every socket's limit of silence. Called when the probe has lost its connection, since the others may be
   * lost too.
   */
  suspectAll(): void {
    for (const traffic of this.#traffic.values()) traffic.suspected = true
  }

  close(): void {
    clearInterval(this.#timer)
  }

  #tick(): void {
    for (const [socket, traffic] of this.#traffic) recordTraffic(traffic, socket, this.#tickedAt)
    this.#tickedAt = performance.now()
    // Send notifications, so that a healthy connection that only listens is not silent.
    if (++this.#ticks % TICKS_BETWEEN_NOTIFICATIONS === 0)
      for (const channel of CHANNELS) this.probe`SELECT pg_notify(${channel}, '')`.catch(() => undefined)

    const suspects = [...this.#traffic].filter(([, traffic]) => this.#isOverdue(traffic))
    if (this.#asking || suspects.length === 0) return
    this.#asking = true
    // If the probe fails, the breaker deals with it.
    const checks = suspects.map(([socket, traffic]) => this.#examine(socket, traffic))
    void Promise.allSettled(checks).then(() => (this.#asking = false))
  }

  #isOverdue({ unanswered, silentTicks, suspected }: Traffic): boolean {
    if (suspected) return silentTicks >= MAX_SUSPECTED_TICKS
    return silentTicks >= (unanswered ? MAX_UNANSWERED_TICKS : this.#maxIdleTicks)
  }

  async #examine(socket: Socket, traffic: Traffic): Promise<void> {
    const least = (traffic.silentTicks * TICK_MS) / 1000 - SLACK_SECONDS
    const most = (performance.now() - Math.min(traffic.readAt, traffic.wroteAt)) / 1000 + SLACK_SECONDS
    await endAbandoned(this.probe, least, most)
    if (await isRunning(this.probe, least, most)) return
    // The answer to a statement that has just ended may be on its way.
    await sleep(TICK_MS, undefined, { ref: false })
    recordTraffic(traffic, socket, this.#tickedAt)
    if (this.#isOverdue(traffic) && !socket.destroyed) this.cut(socket)
  }
}

function recordTraffic(traffic: Traffic, { bytesRead, bytesWritten }: Socket, since: number): void {
  const [received, wrote] = [bytesRead > traffic.read, bytesWritten > traffic.written]
  const asked = wrote && !traffic.unanswered
  traffic.silentTicks = received || asked ? 0 : traffic.silentTicks + 1
  traffic.unanswered = !received && (wrote || traffic.unanswered)
  if (received) Object.assign(traffic, { read: bytesRead, readAt: since, suspected: false })
  if (wrote) Object.assign(traffic, { written: bytesWritten, wroteAt: since })
}

/**
 * Whether the server is at work on a statement that began between `least` and `most` seconds ago. A session is
 * known only by that moment, since TLS, proxies and poolers hide which one is a socket's.
 */
async function isRunning(sql: Sql, least: number, most: number): Promise<boolean> {
  const running = await sql`
    SELECT FROM pg_stat_activity
    WHERE datname = current_database() AND usename = session_user AND pid <> pg_backend_pid()
      AND wait_event_type IS DISTINCT FROM 'Client'
      AND coalesce(extract(epoch FROM now() - query_start)::float8 BETWEEN ${least} AND ${most}, true)`
  return running.count > 0
}

/**
 * Ends a Makler server's transaction that has been idle for between `least` and `most` seconds. It holds locks, and
 * PostgreSQL may never notice that its socket was closed.
 */
async function endAbandoned(sql: Sql, least: number, most: number): Promise<void> {
  await sql`
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = session_user
      AND wait_event_type = 'Client' AND backend_xid IS NOT NULL
      AND extract(epoch FROM now() - state_change)::float8 BETWEEN ${least} AND ${most}
      AND pid IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND classid = ${SERVER_LOCK})`
}
