import type { IncomingHttpHeaders } from 'node:http'
import Negotiator from 'negotiator'
import type { Accounts } from '../accounts/accounts.js'
import { type Caller, nobody } from '../common/caller.js'
import { Refusal } from '../common/refusal.js'
import type { Language } from '../engine/text.js'

export function languageOf(headers: IncomingHttpHeaders): Language {
  return new Negotiator({ headers }).language(['en', 'ru']) === 'ru' ? 'ru' : 'en'
}

/** A request may come without a token, but not with a bad one. */
export async function callerOf(accounts: Accounts, headers: IncomingHttpHeaders): Promise<Caller> {
  const language = languageOf(headers)
  if (!headers.authorization) return nobody(language)
  const token = /^Bearer +(\S+)$/i.exec(headers.authorization)?.[1]
  if (!token) throw new Refusal('UNAUTHENTICATED', 'The Authorization header must read "Bearer <token>".')
  return { ...(await accounts.authenticate(token)), language }
}
