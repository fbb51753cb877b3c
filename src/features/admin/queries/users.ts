import { z } from 'zod'
import type { User } from '../../../operations/caller.js'
import { orElse, parseInput } from '../../../operations/input.js'
import { keyedPage, keyedPaging, type Keyset, type Page } from '../../../operations/paging.js'
import type { Database } from '../../../infra/database/database.js'
import { searchText, searchUsers } from './search.js'

export interface UserSummary extends User {
  readonly createdAt: Date
  readonly isAdmin: boolean
  readonly suspendedAt: Date | null
}

export const USER_SUMMARY = {
  id: true,
  name: true,
  createdAt: true,
  isAdmin: true,
  suspendedAt: true,
} as const

const search = z.object({ ...keyedPaging, search: searchText, suspended: orElse(z.boolean(), null) })

/** The newest first. `search` is a user's id or a part of their name. */
export async function findUsers({ sql }: Database, input: unknown): Promise<Page<UserSummary>> {
  const { search: text, suspended, ...window } = parseInput(search, input)
  const { matches } = await searchUsers(sql, text)
  return keyedPage(
    window,
    (limit) => sql<(UserSummary & Keyset)[]>`
      SELECT id, name, created_at AS "createdAt", is_admin AS "isAdmin", suspended_at AS "suspendedAt",
             (extract(epoch FROM created_at) * 1000)::float8 AS key
      FROM users
      WHERE deleted_at IS NULL AND ${matches}
        ${suspended === null ? sql`` : sql`AND suspended_at IS ${suspended ? sql`NOT` : sql``} NULL`}
        ${window.after ? sql`AND (created_at, id) < (${new Date(window.after.key)}, ${window.after.id})` : sql``}
      ORDER BY created_at DESC, id DESC LIMIT ${limit}`,
  )
}
