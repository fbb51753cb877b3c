import { z } from 'zod'
import { dateTime, flag, object, type Shown } from '../../../operations/fields.js'
import { orElse } from '../../../operations/input.js'
import { defineOperation } from '../../../operations/operation.js'
import { keyedPage, keyedPaging, type Keyset, pageOf } from '../../../operations/paging.js'
import { USER, userShape } from '../../accounts/users.js'
import { admin } from '../dashboard.js'
import { searchText, searchUsers } from './search.js'

export const adminUser = object('AdminUser', 'An account, as an admin sees it.', {
  ...userShape.shape,
  createdAt: dateTime('When they registered.'),
  isAdmin: flag('Whether they are an admin.'),
  suspendedAt: dateTime('Since when they are shut out.').nullable(),
})

export type UserSummary = Shown<typeof adminUser>

export const USER_SUMMARY = {
  ...USER,
  createdAt: true,
  isAdmin: true,
  suspendedAt: true,
} as const

export const users = defineOperation({
  description: 'Accounts, newest first.',
  scope: 'NONE',
  parent: admin,
  input: {
    search: searchText.describe('An id, or a part of a name.'),
    suspended: orElse(z.boolean(), null).describe('Only those who are suspended, or only those who are not.'),
    ...keyedPaging,
  },
  output: pageOf('AdminUser', 'A page of accounts.', adminUser),
  async run({ db: { sql } }, { search: text, suspended, ...window }) {
    const { matches } = await searchUsers(sql, text)
    return keyedPage(
      window,
      (limit) => sql<(UserSummary & Keyset)[]>`
      SELECT id, name, is_bot AS "isBot", created_at AS "createdAt", is_admin AS "isAdmin", suspended_at AS "suspendedAt",
             (extract(epoch FROM created_at) * 1000)::float8 AS key
      FROM users
      WHERE deleted_at IS NULL AND ${matches}
        ${suspended === null ? sql`` : sql`AND suspended_at IS ${suspended ? sql`NOT` : sql``} NULL`}
        ${window.after ? sql`AND (created_at, id) < (${new Date(window.after.key)}, ${window.after.id})` : sql``}
      ORDER BY created_at DESC, id DESC LIMIT ${limit}`,
    )
  },
})
