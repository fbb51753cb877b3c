import { PrismaPg } from '@prisma/adapter-pg'
import { connectSql, poolConfig, type Sql } from './connect.js'
import { Prisma, PrismaClient } from './generated/client.js'

export { GameStatus, MoveSource, Visibility } from './generated/enums.js'

/** Two clients of one database: `sql` for the path of a move and for claims, Prisma for all the rest. */
export interface Database {
  readonly sql: Sql
  readonly prisma: PrismaClient
  close(): Promise<void>
}

export function connectDatabase(url: string): Database {
  // On meeting an enum, the client would look it up on a second connection while the first one waits. The
  // embedded database has one session and would deadlock. Enums are read as text anyway.
  const sql = connectSql(url, { fetch_types: false })
  const prisma = new PrismaClient({ adapter: new PrismaPg(poolConfig(url)) })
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
