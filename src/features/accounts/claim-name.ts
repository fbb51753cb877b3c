import type { TransactionSql } from 'postgres'
import type { Sql } from '../../infra/database/connect.js'
import type { PeriodicJob } from '../../infra/queue/definitions.js'
import { defineRefusal } from '../../operations/refusal.js'
import type { Services } from '../../operations/services.js'
import { DELETED_NAME } from './erase-user.js'
import { nameKey } from './name-key.js'
import { type Skeletons, skeletonsOf } from './skeletons.js'

const MAX_FILLED = 1_000

const nameTaken = defineRefusal('INVALID_INPUT', 'NAME_TAKEN', ({ name }: { name: string }) => ({
  en: `The name "${name}" is taken.`,
  ru: `Имя «${name}» уже занято.`,
}))

const nameTooSimilar = defineRefusal('INVALID_INPUT', 'NAME_TOO_SIMILAR', ({ name }: { name: string }) => ({
  en: `The name "${name}" looks too much like another player's.`,
  ru: `Имя «${name}» слишком похоже на имя другого игрока.`,
}))

const nameReserved = defineRefusal('INVALID_INPUT', 'NAME_RESERVED', ({ name }: { name: string }) => ({
  en: `The name "${name}" could be taken for one of the server's bots or a deleted account.`,
  ru: `Имя «${name}» можно принять за бота сервера или удалённый аккаунт.`,
}))

const BOT_NAMES = ['Bot', 'Бот'].flatMap((bot) =>
  Array.from({ length: 99 }, (_, seat) => `${bot}${seat + 1}`),
)
const RESERVED = new Set([...BOT_NAMES, DELETED_NAME, 'Удалённый игрок', 'Удаленный игрок'].flatMap(unspaced))

function unspaced(name: string): string[] {
  const { nameSkeleton, capitalsSkeleton } = skeletonsOf(name)
  return [nameSkeleton, capitalsSkeleton].map((skeleton) => skeleton.replaceAll(' ', ''))
}

export interface NameColumns extends Skeletons {
  readonly name: string
  readonly nameKey: string
}

/** Refuses a name that is reserved, taken or like another's. Otherwise `store` writes it, and nobody can claim its like meanwhile. */
export async function claimName(
  sql: Sql,
  { id, name }: { id: string; name: string },
  store: (tx: TransactionSql, columns: NameColumns) => Promise<void>,
): Promise<void> {
  if (unspaced(name).some((skeleton) => RESERVED.has(skeleton))) throw nameReserved({ name })
  const columns = { name, nameKey: nameKey(name), ...skeletonsOf(name) }
  const { nameKey: key, nameSkeleton, capitalsSkeleton } = columns
  await fillSkeletons(sql)
  await sql.begin('isolation level read committed', async (tx) => {
    // No unique index can do this, since names from before the check may look alike.
    await tx`
      SELECT pg_advisory_xact_lock(1, hashtext(${key})), pg_advisory_xact_lock(2, hashtext(${nameSkeleton})),
        pg_advisory_xact_lock(3, hashtext(${capitalsSkeleton}))`
    const [rival] = await tx<{ isSame: boolean }[]>`
      SELECT name_key = ${key} AS "isSame" FROM users
      WHERE (name_key = ${key} OR name_skeleton = ${nameSkeleton} OR capitals_skeleton = ${capitalsSkeleton})
        AND id <> ${id}
      ORDER BY 1 DESC LIMIT 1`
    if (rival) throw rival.isSame ? nameTaken({ name }) : nameTooSimilar({ name })
    await store(tx, columns)
  })
}

/** Works out the skeletons of some names that were stored without them, as by an older version. */
async function fillSkeletons(sql: Sql): Promise<number> {
  const users = await sql<{ id: string; name: string }[]>`
    SELECT id, name FROM users WHERE name_skeleton IS NULL LIMIT ${MAX_FILLED}`
  if (users.length === 0) return 0
  const rows = JSON.stringify(users.map(({ id, name }) => ({ id, ...skeletonsOf(name) })))
  await sql`
    WITH filled AS (
      SELECT filled.* FROM json_to_recordset(${rows}::text::json)
        AS filled (id uuid, "nameSkeleton" text, "capitalsSkeleton" text) JOIN users USING (id)
      WHERE name_skeleton IS NULL ORDER BY id FOR NO KEY UPDATE OF users
    )
    UPDATE users SET name_skeleton = "nameSkeleton", capitals_skeleton = "capitalsSkeleton"
    FROM filled WHERE users.id = filled.id`
  return users.length
}

export const skeletons: PeriodicJob<Services> = {
  kind: 'periodic',
  name: 'names',
  everySeconds: 60,
  optional: true,
  run: ({ db }) => fillSkeletons(db.sql),
}
