import { z } from 'zod'
import { defineInputFault } from '../../operations/input-faults.js'
import { line } from '../../operations/input.js'
import { defineRefusal, Refusal } from '../../operations/refusal.js'
import type { Services } from '../../operations/services.js'
import { DeliveryFailure } from './failure.js'
import type { AddressGuard } from './guard.js'
import type { Post, Reply } from './transport.js'

export const LOOKUP_TIMEOUT_MS = 5_000

const NOT_HTTPS = defineInputFault('NOT_AN_HTTPS_URL', {
  en: 'must be an HTTPS URL',
  ru: 'должно содержать URL, начинающийся с https://',
})

const HAS_CREDENTIALS = defineInputFault('URL_HAS_CREDENTIALS', {
  en: 'must not hold a user name or password',
  ru: 'не должно содержать имени пользователя или пароля',
})

const hostNotFound = defineRefusal('INVALID_INPUT', 'HOST_NOT_FOUND', {
  en: 'The host of this URL could not be found.',
  ru: 'Не удалось найти сервер по этому адресу.',
})

/** A URL that a user wants messages posted to. */
export const endpointUrl = line(2000)
  .pipe(z.url({ protocol: /^https?$/, error: NOT_HTTPS }))
  .transform((text) => new URL(text))
  .refine((url) => url.username === '' && url.password === '', HAS_CREDENTIALS)

/**
 * Warns the user early. The check before each post is what protects, so a name that does not resolve yet is accepted.
 */
export async function checkUrl(guard: AddressGuard, url: URL): Promise<void> {
  try {
    await approve(guard, url)
  } catch (error) {
    if (error instanceof Refusal) throw error
    if (url.protocol !== 'https:') throw hostNotFound()
  }
}

export function postJson(
  services: Services,
  to: string,
  body: string,
  more: Post['headers'] = {},
): Promise<Reply> {
  return post(services, to, body, { 'content-type': 'application/json', ...more })
}

/** Every post to a user's URL goes through here, and connects only to the addresses that the guard checked. */
export async function post(
  { notifications: { guard, transport } }: Services,
  to: string,
  body: Post['body'],
  more: Post['headers'],
): Promise<Reply> {
  const url = new URL(to)
  const headers = { 'user-agent': 'Makler', ...more }
  try {
    return await transport({ url, addresses: await approve(guard, url), headers, body })
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException
    throw new DeliveryFailure(message || String(code))
  }
}

export function isAccepted({ status }: Reply): boolean {
  return status >= 200 && status <= 299
}

function approve(guard: AddressGuard, url: URL): Promise<string[]> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error(`${url.hostname} was not found in time.`)),
      LOOKUP_TIMEOUT_MS,
    )
    guard
      .approve(url)
      .finally(() => clearTimeout(timer))
      .then(resolve, reject)
  })
}
