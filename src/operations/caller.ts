import type { Language } from '../rules/engine/text.js'
import type { Budget } from './budget.js'
import { defineRefusal } from './refusal.js'

export interface User {
  readonly id: string
  readonly name: string
  /** Whether the account has declared that a program plays it. The server's own bots have no account. */
  readonly isBot: boolean
}

/** What a token may do. Only a token from signing in holds ACCOUNT, and ADMIN counts only for an admin. */
export const SCOPES = ['READ', 'PLAY', 'ACCOUNT', 'ADMIN'] as const
export type Scope = (typeof SCOPES)[number]

/** Whom an operation serves: the sender of a request, or the recipient of a message. */
export interface Caller {
  readonly user: User | null
  readonly scopes: readonly Scope[]
  readonly language: Language
  /** The token that came with the request. */
  readonly tokenId?: string
  /** When that token stops working, if ever. */
  readonly expiresAt?: Date | null
  /** Set if that token is an app's. */
  readonly grantId?: string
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

/**
 * Who may call an operation. NONE needs no token and OPTIONAL reads one if it is there. The operator's
 * MAKLER_ADMIN_TOKEN has no user, and so passes only ADMIN and the two that name it.
 */
export type Access = 'NONE' | 'OPTIONAL' | Scope | 'READ_OR_OPERATOR' | 'PLAY_OR_OPERATOR'

export type UserFor<A extends Access> = A extends 'READ' | 'PLAY' | 'ACCOUNT' ? User : User | null

const tokenNeeded = defineRefusal('UNAUTHENTICATED', 'TOKEN_NEEDED', {
  en: 'This needs a user\'s token: sign in, and send "Authorization: Bearer <token>".',
  ru: 'Нужен токен пользователя: войдите и передайте заголовок «Authorization: Bearer <токен>».',
})

const scopeNeeded = defineRefusal('FORBIDDEN', 'SCOPE_NEEDED', ({ scope }: { scope: Scope }) => ({
  en: `This needs a token with the ${scope} scope.`,
  ru: `Для этого нужен токен с правом ${scope}.`,
}))

const adminNeeded = defineRefusal('FORBIDDEN', 'ADMIN_NEEDED', {
  en: "This needs an admin's token.",
  ru: 'Для этого нужен токен администратора.',
})

/** Refuses a caller who lacks this access, and else gives their user. */
export function requireScope<A extends Access>(access: A, { user, scopes }: Caller): UserFor<A> {
  if (access === 'ADMIN') {
    if (!scopes.includes('ADMIN')) throw adminNeeded()
  } else if (access !== 'NONE' && access !== 'OPTIONAL') {
    const scope = access.replace('_OR_OPERATOR', '') as Scope
    if (!user && !(scope !== access && scopes.includes('ADMIN'))) throw tokenNeeded()
    if (user && !scopes.includes(scope)) throw scopeNeeded({ scope })
  }
  return user as UserFor<A>
}

const notForApps = defineRefusal('FORBIDDEN', 'NOT_FOR_APPS', {
  en: "An app's token cannot use a user's webhooks or notification settings. An app may have a webhook of its own.",
  ru: 'Токену приложения недоступны вебхуки и настройки уведомлений игрока. У приложения может быть свой вебхук.',
})

/** The part of an operation's declaration that says who may call it. */
export interface AccessRule<A extends Access = Access> {
  readonly scope: A
  /** For what shows a user's private addresses, or would go on after they disconnect the app. */
  readonly notForApps?: true
}

/** Refuses a caller who may not call an operation, and else gives their user. */
export function requireAccess(rule: AccessRule, caller: Caller): User | null {
  const user = requireScope(rule.scope, caller)
  if (rule.notForApps && caller.grantId) throw notForApps()
  return user
}
