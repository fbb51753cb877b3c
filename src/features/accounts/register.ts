import { randomUUID } from 'node:crypto'
import { type Database, isDuplicate } from '../../infra/database/database.js'
import { defineRate } from '../../infra/limits/quotas.js'
import { SCOPES } from '../../operations/caller.js'
import { enumOf, inRest, object } from '../../operations/fields.js'
import { line, orElse } from '../../operations/input.js'
import { defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import type { Accounts } from './accounts.js'
import { nameKey } from './name-key.js'
import { userName } from './names.js'
import { hashPassword, newPassword } from './passwords.js'
import { timeZone } from './profile.js'
import { newToken } from './secrets.js'
import { signInShape } from './sign-in.js'

declare module '../../operations/feature.js' {
  interface Feature {
    /** Whether this invite code lets its holder register, where registration is by invitation. */
    readonly acceptsInvite?: (db: Database, code: string, now: Date) => Promise<boolean>
  }
}

const REGISTRATIONS = defineRate('TOO_MANY_REGISTRATIONS', {
  max: 300,
  seconds: 600,
  of: { en: 'registrations from one address', ru: 'регистраций с одного адреса' },
})

const nameTaken = defineRefusal('INVALID_INPUT', 'NAME_TAKEN', ({ name }: { name: string }) => ({
  en: `The name "${name}" is taken.`,
  ru: `Имя «${name}» уже занято.`,
}))

const inviteNeeded = defineRefusal('FORBIDDEN', 'INVITE_NEEDED', {
  en: 'Registering here needs the invite code of a game that has not started.',
  ru: 'Для регистрации здесь нужен код приглашения в партию, которая ещё не началась.',
})

const whoMayRegister = enumOf('Registration', 'Who may open an account.', {
  OPEN: 'Anyone.',
  INVITE: 'Those with the invite code of a game that has not started.',
})

export const registration = defineOperation({
  description: 'Reads who may open an account on this server.',
  scope: 'NONE',
  route: 'GET /registration',
  output: inRest(
    whoMayRegister,
    object('RegistrationRule', 'Who may open an account on this server.', { registration: whoMayRegister }),
    (registration) => ({ registration }),
  ),
  run: ({ accounts }) => (accounts.settings.registration === 'open' ? 'OPEN' : 'INVITE'),
})

export const register = defineOperation({
  description: 'Opens an account. Its language is that of the request.',
  scope: 'OPTIONAL',
  route: 'POST /users',
  rest: { status: 201 },
  input: {
    name: userName.describe('Up to 40 characters, in any script.'),
    password: orElse(newPassword, null).describe(
      'From 8 to 256 characters. Without one, keep the token or add a mail address.',
    ),
    timeZone: orElse(timeZone, 'UTC').describe('An IANA name; UTC by default.'),
    invite: orElse(line(100).trim().toLowerCase(), null).describe(
      "A game's invite code or the code of an offered seat, where registration is by invitation.",
    ),
  },
  output: signInShape,
  async run({ db, clock, quotas, accounts, caller }, { name, password, timeZone, invite }) {
    await quotas.spend(REGISTRATIONS, caller.address)
    if (accounts.settings.registration === 'invite' && !caller.scopes.includes('ADMIN'))
      await mustBeInvited(accounts, invite)

    const user = { id: randomUUID(), name }
    const { token, hash } = newToken()
    const createdAt = clock()
    const data = {
      ...user,
      nameKey: nameKey(name),
      passwordHash: password === null ? null : await hashPassword(password),
      language: caller.language,
      timeZone,
      createdAt,
      tokens: { create: { hash, scopes: [...SCOPES], createdAt } },
    }
    await db.prisma.user.create({ data }).catch((error: unknown) => {
      throw isDuplicate(error) ? nameTaken({ name }) : error
    })
    return { token, user }
  },
})

async function mustBeInvited({ db, clock, features }: Accounts, invite: string | null): Promise<void> {
  if (invite !== null)
    for (const { acceptsInvite } of features) if (await acceptsInvite?.(db, invite, clock())) return
  throw inviteNeeded()
}
