import { z } from 'zod'
import type { Database } from '../../infra/database/database.js'
import type { User } from '../../operations/caller.js'
import { flag, id, object, text } from '../../operations/fields.js'
import { defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import { nameKey } from './name-key.js'

export const noSuchUser = defineRefusal('NOT_FOUND', 'NO_SUCH_USER', {
  en: 'There is no such user.',
  ru: 'Такого пользователя нет.',
})

const noSuchName = defineRefusal('NOT_FOUND', 'NO_SUCH_NAME', ({ name }: { name: string }) => ({
  en: `Nobody is registered as "${name}".`,
  ru: `Игрока с именем «${name}» нет.`,
}))

export const userShape = object('User', 'Someone with an account.', {
  id: id('It never changes.'),
  name: text('Unique regardless of case and Unicode form. Every deleted account is "Deleted player".'),
  isBot: flag(
    "Whether it is a bot account, which somebody's program plays. For the server's own bots, see `Seat.isBot`.",
  ),
})

/** What Prisma must select for a `User`. */
export const USER = { id: true, name: true, isBot: true } as const

/** A `User` as JSON, in SQL that reads `users`. */
export const USER_AS_JSON = `json_build_object('id', users.id, 'name', users.name, 'isBot', users.is_bot)`

export const me = defineOperation({
  description: 'The owner of the token; null without one.',
  scope: 'OPTIONAL',
  output: userShape.nullable(),
  run: ({ user }) => user,
})

/** The parent of a user's fields and routes. */
export const userInPath = defineOperation({
  description: 'Finds a user.',
  scope: 'NONE',
  graphql: false,
  input: { userId: id("The user's id.") },
  output: userShape,
  run: ({ db }, { userId }) => userWithId(db, userId),
})

/** A deleted account is found too. */
export async function userWithId({ prisma }: Database, id: string): Promise<User> {
  const user =
    z.guid().safeParse(id).success && (await prisma.user.findUnique({ where: { id }, select: USER }))
  if (!user) throw noSuchUser()
  return user
}

export type NamedUser = User & { suspendedAt: Date | null }

export async function userNamed({ prisma }: Database, name: string): Promise<NamedUser> {
  const user = await prisma.user.findUnique({
    where: { nameKey: nameKey(name), deletedAt: null },
    select: { ...USER, suspendedAt: true },
  })
  if (!user) throw noSuchName({ name })
  return user
}
