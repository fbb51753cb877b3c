import { randomUUID } from 'node:crypto'
import type { Database } from '../../infra/database/database.js'
import { defineRate } from '../../infra/limits/quotas.js'
import { enumOf, inRest, object, type Shown } from '../../operations/fields.js'
import { line, orElse } from '../../operations/input.js'
import { defineOperation } from '../../operations/operation.js'
import { defineRefusal, Refusal } from '../../operations/refusal.js'
import type { Language } from '../../rules/engine/text.js'
import type { Accounts } from './accounts.js'
import { claimName } from './claim-name.js'
import { nameKey } from './name-key.js'
import { userName } from './names.js'
import { hashPassword, matchesPassword, newPassword } from './passwords.js'
import { timeZone } from './profile.js'
import { answeredEarlier, hashRequest, repeatKey } from './repeat.js'
import { newToken } from './secrets.js'
import { GUESSES, issueToken, signInShape } from './sign-in.js'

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

/** A shorter idempotency key is taken to be guessable. */
const MIN_SAFE_KEY_LENGTH = 16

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
    name: userName.describe('Up to 40 characters, in any script. It must not look like another name.'),
    password: orElse(newPassword, null).describe(
      'From 8 to 256 characters. Without one, keep the token or add a mail address.',
    ),
    timeZone: orElse(timeZone, 'UTC').describe('An IANA name; UTC by default.'),
    invite: orElse(line(100).trim().toLowerCase(), null).describe(
      "A game's invite code or the code of an offered seat, where registration is by invitation.",
    ),
    idempotencyKey: repeatKey,
  },
  output: signInShape,
  async run({ quotas, accounts, caller }, { idempotencyKey: key, ...terms }) {
    const { name, password, timeZone, invite } = terms
    await quotas.spend(REGISTRATIONS, caller.address)
    // Names are public, so a guessable key with no password is honoured only from the address that first sent it.
    const isWeak = password === null && key !== null && key.length < MIN_SAFE_KEY_LENGTH
    const requestHash = hashRequest(key, name, timeZone, invite, password !== null, isWeak && caller.address)
    try {
      if (accounts.settings.registration === 'invite' && !caller.scopes.includes('ADMIN'))
        await mustBeInvited(accounts, invite)
      return await openAccount(accounts, { ...terms, language: caller.language, requestHash })
    } catch (error) {
      // A repeat finds its name taken, or its invitation used up.
      if (!(error instanceof Refusal) || requestHash === null) throw error
      await quotas.spend(GUESSES, nameKey(name))
      const user = (await answeredEarlier(accounts, requestHash))?.user
      if (user?.name !== name || !(await isPasswordOf(user, password))) throw error
      return issueToken(accounts, user, {})
    }
  },
})

interface NewAccount {
  readonly name: string
  readonly password: string | null
  readonly timeZone: string
  readonly language: Language
  readonly requestHash: string | null
}

async function openAccount(
  { db, clock }: Accounts,
  { name, password, timeZone, language, requestHash }: NewAccount,
): Promise<Shown<typeof signInShape>> {
  const user = { id: randomUUID(), name, isBot: false }
  const { token, hash } = newToken()
  const passwordHash = password === null ? null : await hashPassword(password)
  await claimName(db.sql, user, async (tx, { nameKey, nameSkeleton, capitalsSkeleton }) => {
    await tx`
      WITH created AS (
        INSERT INTO users (id, name, name_key, name_skeleton, capitals_skeleton, password_hash, language, time_zone, created_at)
        VALUES (${user.id}, ${name}, ${nameKey}, ${nameSkeleton}, ${capitalsSkeleton}, ${passwordHash},
          ${language}::text::language, ${timeZone}, ${clock()})
        RETURNING id, created_at
      )
      INSERT INTO tokens (hash, user_id, request_hash, created_at)
      SELECT ${hash}, id, ${requestHash}, created_at FROM created`
  })
  return { token, user }
}

async function isPasswordOf(
  user: { passwordHash: string | null },
  password: string | null,
): Promise<boolean> {
  return password === null ? user.passwordHash === null : matchesPassword(password, user.passwordHash)
}

async function mustBeInvited({ db, clock, features }: Accounts, invite: string | null): Promise<void> {
  if (invite !== null)
    for (const { acceptsInvite } of features) if (await acceptsInvite?.(db, invite, clock())) return
  throw inviteNeeded()
}
