import type { User } from '../../operations/caller.js'
import { dateTime, enumOf, flag, list, object, type Shown, text } from '../../operations/fields.js'
import { defineInputFault } from '../../operations/input-faults.js'
import { line, orElse } from '../../operations/input.js'
import { type Call, defineOperation } from '../../operations/operation.js'
import type { Language } from '../../rules/engine/text.js'
import { proofKind, proofNeeded } from './proofs.js'
import { tokenScope } from './tokens.js'
import { userShape } from './users.js'

const NOT_A_TIME_ZONE = defineInputFault('NOT_A_TIME_ZONE', {
  en: 'must be an IANA time zone, such as Europe/Moscow',
  ru: 'должно называть пояс IANA, например Europe/Moscow',
})

export const timeZone = line(64).trim().refine(isTimeZone, NOT_A_TIME_ZONE)

const language = enumOf<Language>('Language', 'A language that the server speaks.', {
  ru: 'Russian.',
  en: 'English.',
})

export const profileShape = object('Profile', 'What you alone see of your account.', {
  ...userShape.shape,
  language: language.describe('Of messages to you, and of replies to requests that name no language.'),
  timeZone: text('An IANA name, for the times in messages and for quiet hours.'),
  hasPassword: flag('Whether you can sign in by password.'),
  recoveryLinkCreatedAt: dateTime('When your recovery link was made; null if you have none.').nullable(),
  proof: proofKind.describe('What changing the password, the address or the recovery link takes now.'),
  isAdmin: flag('Whether you help to run this server.'),
  createdAt: dateTime('When you registered.'),
  scopes: list(tokenScope, 'What the token of this request may do.'),
})

export const profile = defineOperation({
  description: 'Reads your profile.',
  scope: 'READ',
  route: 'GET /me',
  output: profileShape,
  run: viewProfile,
})

export const updateProfile = defineOperation({
  description: 'Changes your language or time zone. What is left out stays as it is.',
  scope: 'ACCOUNT',
  route: 'PATCH /me',
  input: {
    language: orElse(language, undefined).describe('Your language.'),
    timeZone: orElse(timeZone, undefined).describe('An IANA name, such as `Europe/Moscow`.'),
  },
  output: profileShape,
  async run(call, { language, timeZone }) {
    const { id } = call.user
    await call.db.prisma.user.updateMany({ where: { id, deletedAt: null }, data: { language, timeZone } })
    call.accounts.forget(id)
    return viewProfile(call)
  },
})

export async function viewProfile(call: Call<User>): Promise<Shown<typeof profileShape>> {
  const { db, accounts, caller, user } = call
  const row = await db.prisma.user.findUniqueOrThrow({
    where: { id: user.id },
    include: { recoveryLink: true },
  })
  const { id, name, isBot, language, timeZone, isAdmin, createdAt } = row
  return {
    ...{ id, name, isBot, language, timeZone, isAdmin, createdAt },
    hasPassword: row.passwordHash !== null,
    recoveryLinkCreatedAt: row.recoveryLink?.createdAt ?? null,
    proof: (await proofNeeded(accounts, caller)).proof,
    scopes: caller.scopes,
  }
}

function isTimeZone(name: string): boolean {
  try {
    // Newer versions of Node also take offsets such as +03:00, which older ones could not read back.
    return /^[a-z]/i.test(new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone)
  } catch {
    return false
  }
}
