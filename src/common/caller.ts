import type { Language } from '../engine/text.js'
import { Refusal } from './refusal.js'

export interface User {
  readonly id: string
  readonly name: string
}

/** Whom a use case serves: the sender of a request, or the recipient of a message. */
export interface Caller {
  readonly user: User | null
  readonly language: Language
}

export function signedIn({ user }: Caller): User {
  if (user) return user
  throw new Refusal('UNAUTHENTICATED', 'This needs a token: send "Authorization: Bearer <token>".')
}
