import type { Language } from '../rules/engine/text.js'
import type { Budget } from './budget.js'
import { Refusal } from './refusal.js'

export interface User {
  readonly id: string
  readonly name: string
}

/** What a token may do. Only a token from signing in holds ACCOUNT, and ADMIN counts only for an admin. */
export const SCOPES = ['READ', 'PLAY', 'ACCOUNT', 'ADMIN'] as const
export type Scope = (typeof SCOPES)[number]

/** Whom a use case serves: the sender of a request, or the recipient of a message. */
export interface Caller {
  readonly user: User | null
  readonly scopes: readonly Scope[]
  readonly language: Language
  /** The token that came with the request. */
  readonly tokenId?: string
  /** Where the request came from, for rate limits. A gateway that serves many users has none. */
  readonly address?: string
  /** The work that the request may still cause. The server's own work has no budget. */
  readonly budget?: Budget
}

export function nobody(language: Language): Caller {
  return { user: null, scopes: [], language }
}

/** A user who is served without a token: in a message, or through a chat app. */
export function onBehalfOf(user: User, language: Language): Caller {
  return { user, scopes: ['READ', 'PLAY'], language }
}

/** For reading what is a user's own. */
export function reader(caller: Caller): User {
  return userWith('READ', caller)
}

/** For changing anything: a read-only token is refused. */
export function signedIn(caller: Caller): User {
  return userWith('PLAY', caller)
}

/** For whatever could take an account over, such as its password, tokens and mail address. */
export function accountHolder(caller: Caller): User {
  return userWith('ACCOUNT', caller)
}

/** The admin's account, or null for MAKLER_ADMIN_TOKEN. */
export function admin({ user, scopes }: Caller): User | null {
  if (scopes.includes('ADMIN')) return user
  throw new Refusal('FORBIDDEN', "This needs an admin's token.")
}

function userWith(scope: Scope, { user, scopes }: Caller): User {
  if (!user) {
    throw new Refusal('UNAUTHENTICATED', 'This needs a user\'s token: send "Authorization: Bearer <token>".')
  }
  if (!scopes.includes(scope)) throw new Refusal('FORBIDDEN', `This needs a token with the ${scope} scope.`)
  return user
}
