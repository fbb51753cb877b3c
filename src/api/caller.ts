import type { IncomingHttpHeaders } from 'node:http'
import Negotiator from 'negotiator'
import type { Accounts } from '../features/accounts/accounts.js'
import { type Caller, nobody } from '../operations/caller.js'
import type { Language } from '../rules/engine/text.js'
import { badAuthorization } from './refusals.js'

/** The language that a request names, if the server speaks it, and else the fallback. */
export function languageOf(headers: IncomingHttpHeaders, fallback: Language = 'en'): Language {
  if (!headers['accept-language']) return fallback
  const named = new Negotiator({ headers }).languages().map((tag) => tag.toLowerCase().split('-')[0])
  return named.find((each) => each === 'en' || each === 'ru') ?? fallback
}

/** A request may come without a token, but not with a bad one. */
export async function callerOf(
  accounts: Accounts,
  headers: IncomingHttpHeaders,
  { address, budget }: Pick<Caller, 'address' | 'budget'> = {},
  options?: { cached: boolean },
): Promise<Caller> {
  if (!headers.authorization) return { address, budget, ...nobody(languageOf(headers)) }
  const token = /^Bearer +(\S+)$/i.exec(headers.authorization)?.[1]
  if (!token) throw badAuthorization()
  const identity = await accounts.authenticate(token, options)
  return { address, budget, ...identity, language: languageOf(headers, identity.language) }
}
