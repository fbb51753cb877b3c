import { PrismaPg } from '@prisma/adapter-pg'
import type { CircuitBreaker } from './health/circuit-breaker.js'
import { connectSql, poolConfig, type Sql, type Target, urlOf } from './connect.js'
import { Prisma, PrismaClient } from './generated/client.js'

export { BotLevel, ChannelKind, GameStatus, MoveSource, Visibility } from './generated/enums.js'

export type NewGameRow = Prisma.GameUncheckedCreateInput

/** Two clients of one database: `sql` for the path of a move and for claims, Prisma for all the rest. */
export interface Database {
  readonly sql: Sql
  readonly prisma: PrismaClient
  close(): Promise<void>
}

export function connectDatabase(target: Target, breaker?: CircuitBreaker): Database {
  const url = urlOf(target)
  // The client's own back-off grows to 20 seconds, and would outlast the outage.
  const sql = connectSql(url, { socket: breaker?.socket, backoff: () => 0.1 })
  const pool = { ...poolConfig(url), stream: breaker?.stream }
  // Prisma puts the name in quotes, and does not escape it.
  const schema = url.schema?.replaceAll('"', '""')
  const prisma = new PrismaClient({ adapter: new PrismaPg(pool, { schema }) })
  return {
    sql,
    prisma,
    async close() {
      await Promise.all([sql.end({ timeout: 5 }), prisma.$disconnect()])
    },
  }
}

/** Whether Prisma failed because a unique value was already taken. */
export function isDuplicate(error: unknown): boolean {
  return error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002'
}

/** Plain data, for a JSON column. Prisma's own type does not admit interfaces. */
export function asJson(value: object): Prisma.InputJsonValue {
  return value
}
