import type { Fragment } from 'postgres'
import type { Sql } from '../../infra/database/connect.js'
import type { Database } from '../../infra/database/database.js'
import { id } from '../../operations/fields.js'
import { line } from '../../operations/input.js'
import { defineOperation } from '../../operations/operation.js'
import { searchKey } from './name-key.js'
import { type NamedUser, userNamed, userShape, userWithId } from './users.js'

export const user = defineOperation({
  description: 'Finds a user by name, in any letter case. It needs no token.',
  scope: 'OPTIONAL',
  route: 'GET /user',
  graphql: { nullable: true },
  input: { name: line(100).describe('The whole name. «е» also finds «ё», and the reverse.') },
  output: userShape,
  run: ({ db }, { name }) => findUser(db, name),
})

export const userById = defineOperation({
  description: 'Finds a user by id, which outlasts a change of name. It needs no token.',
  scope: 'OPTIONAL',
  route: 'GET /users/{userId}',
  graphql: { nullable: true },
  input: { userId: id("The user's id.") },
  output: userShape,
  run: ({ db }, { userId }) => userWithId(db, userId),
})

/** The user of this name, or else the only one whose name differs from it by «е» and «ё» alone. */
export async function findUser(db: Database, name: string): Promise<NamedUser> {
  const { sql } = db
  const key = searchKey(name)
  if (!key.includes('е')) return userNamed(db, name)
  const [only, another] = await sql<{ name: string }[]>`
    SELECT name FROM users WHERE ${hasPartsOf(sql, key)} AND ${searchKeyInSql(sql)} = ${key} AND deleted_at IS NULL
    LIMIT 2`
  return userNamed(db, only && !another ? only.name : name)
}

/** `searchKey` of a row of `users`. */
export function searchKeyInSql(sql: Sql): Fragment {
  return sql`replace(name_key, 'ё', 'е')`
}

/** A condition on `users` that `users_name_parts_idx` serves. All names that contain the key meet it. */
export function hasPartsOf(sql: Sql, key: string): Fragment {
  return sql`parts_of_name(${searchKeyInSql(sql)}, 1) @> parts_of_name(${key}, least(3, length(${key})))`
}
