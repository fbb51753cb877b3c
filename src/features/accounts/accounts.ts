import { LRUCache } from 'lru-cache'
import { type Clock, HOUR, secondsAfter } from '../../infra/clock.js'
import type { Database } from '../../infra/database/database.js'
import type { Quotas } from '../../infra/limits/quotas.js'
import { NEXT_POLL, type PubSub } from '../../infra/pubsub/pubsub.js'
import type { Scope, User } from '../../operations/caller.js'
import type { Feature } from '../../operations/feature.js'
import { defineRefusal } from '../../operations/refusal.js'
import type { Language } from '../../rules/engine/text.js'
import { hashSecret, newSecret } from './secrets.js'
import { readTokenHolder } from './token-holder.js'
import { accountTopic, tokenTopic } from './topics.js'
import { Visits } from './visits.js'

declare module '../../operations/services.js' {
  interface Services {
    readonly accounts: Accounts
  }
}

export const unknownToken = defineRefusal('UNAUTHENTICATED', 'UNKNOWN_TOKEN', {
  en: 'This token is not known.',
  ru: 'Этот токен неизвестен. Войдите заново.',
})

const suspended = defineRefusal('FORBIDDEN', 'ACCOUNT_SUSPENDED', {
  en: 'This account is suspended.',
  ru: 'Эта учётная запись заблокирована.',
})

const tokenExpired = defineRefusal('UNAUTHENTICATED', 'TOKEN_EXPIRED', {
  en: 'This token has expired.',
  ru: 'Срок действия этого токена истёк.',
})

export const appSuspended = defineRefusal('FORBIDDEN', 'APP_SUSPENDED', {
  en: "This app does not work while its owner's account is suspended.",
  ru: 'Приложение не работает, пока учётная запись его владельца заблокирована.',
})

const TOKEN_CACHE_MS = 5_000

export interface AccountSettings {
  readonly adminToken?: string
  readonly publicUrl?: string
  readonly registration: 'open' | 'invite'
}

/** What a token stands for. */
export interface Identity {
  readonly user: User | null
  readonly scopes: readonly Scope[]
  readonly tokenId?: string
  readonly grantId?: string
  readonly expiresAt?: Date | null
  readonly language?: Language
}

interface WatchedToken {
  readonly userId: string
  readonly tokenId: string
  readonly expiresAt: Date | null | undefined
}

export interface SignInLink {
  readonly code: string
  /** `/sign-in#<code>`, under MAKLER_PUBLIC_URL if that is set. */
  readonly url: string
  readonly expiresAt: Date
}

const OPERATOR: Identity = { user: null, scopes: ['ADMIN'], tokenId: 'operator' }

/** Resolves tokens to users, and holds what the operations of this folder share. */
export class Accounts {
  /** Recently used tokens, so that a run of moves needs one look-up. */
  private readonly recent = new LRUCache<string, Identity>({ max: 10_000, ttl: TOKEN_CACHE_MS })
  private readonly operatorHash: string | undefined
  private readonly visits: Visits
  private changes = 0

  constructor(
    readonly db: Database,
    readonly clock: Clock,
    readonly quotas: Quotas,
    readonly settings: AccountSettings,
    readonly features: readonly Feature[],
    private readonly pubsub: PubSub,
  ) {
    this.operatorHash = settings.adminToken && hashSecret(settings.adminToken)
    this.visits = new Visits(db.sql, clock)
  }

  async authenticate(token: string, { cached } = { cached: true }): Promise<Identity> {
    const identity = await this.identify(token, cached)
    if (identity.expiresAt && identity.expiresAt <= this.clock()) throw tokenExpired()
    if (identity.user) await this.visits.record(identity.user.id)
    return identity
  }

  private async identify(token: string, cached: boolean): Promise<Identity> {
    const hash = hashSecret(token)
    if (hash === this.operatorHash) return OPERATOR
    if (!cached) this.recent.delete(hash)
    const known = this.recent.get(hash)
    if (known) return known

    const before = this.changes
    const identity = await this.lookUp(hash)
    // Do not cache the result if a revocation happened during the look-up. An app's token is never cached, since
    // any process may find that it was stolen, and it must then stop in all of them.
    if (this.changes === before && !identity.grantId) this.recent.set(hash, identity)
    return identity
  }

  /** Call after changing a user or a token: this process then notices at once, and others within 5 seconds. */
  forget(userId: string): void {
    this.changes++
    for (const [hash, { user }] of [...this.recent]) if (user?.id === userId) this.recent.delete(hash)
    this.pubsub.publish(accountTopic(userId).name)
  }

  /**
   * Calls `check` whenever a token may have stopped working, and again in a few seconds if `check` fails. Returns the
   * function that stops it.
   */
  watchToken({ userId, tokenId, expiresAt }: WatchedToken, check: () => Promise<unknown>): () => void {
    const { pubsub } = this
    const topic = tokenTopic(tokenId)
    function wake(): void {
      if (expiresAt) pubsub.wakeAfter(topic, expiresAt)
      check().catch(() => pubsub.wakeAfter(topic, NEXT_POLL))
    }
    const stops = [pubsub.on(accountTopic(userId), wake), pubsub.on(topic, wake)]
    if (expiresAt) pubsub.wakeAfter(topic, expiresAt)
    return () => stops.forEach((stop) => stop())
  }

  /** A one-time sign-in link. The caller must make sure that it reaches the right person. */
  async createSignInLink(
    userId: string,
    seconds = HOUR,
    { recovers } = { recovers: true },
  ): Promise<SignInLink> {
    const code = newSecret()
    const expiresAt = secondsAfter(this.clock(), seconds)
    await this.db.prisma.signInLink.deleteMany({ where: { userId, expiresAt: { lte: this.clock() } } })
    await this.db.prisma.signInLink.create({ data: { hash: hashSecret(code), userId, expiresAt, recovers } })
    return { code, url: this.signInUrl(code), expiresAt }
  }

  signInUrl(code: string): string {
    return `${this.settings.publicUrl ?? ''}/sign-in#${code}`
  }

  private async lookUp(hash: string): Promise<Identity> {
    const holder = await readTokenHolder(this.db.sql, hash)
    if (!holder) throw unknownToken()
    mustNotBeSuspended(holder)
    if (holder.isAppSuspended) throw appSuspended()
    if (holder.visitedAt) this.visits.remember(holder.id, holder.visitedAt)
    const { id, name, isBot, isAdmin, language, tokenId } = holder
    const scopes = holder.scopes.filter((scope) => isAdmin || scope !== 'ADMIN')
    return {
      user: { id, name, isBot },
      scopes,
      tokenId,
      language,
      expiresAt: holder.expiresAt,
      grantId: holder.grantId ?? undefined,
    }
  }
}

export function mustNotBeSuspended({ suspendedAt }: { suspendedAt: Date | null }): void {
  if (suspendedAt) throw suspended()
}
