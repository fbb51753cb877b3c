import { Webhook } from 'standardwebhooks'
import { MaklerError } from './error.js'
import type { WebhookBody } from './types.js'

/**
 * Checks a webhook's signature and age, and gives its body, parsed. `body` must be the text or the bytes that came.
 * `headers` may be Node's or a `Headers`.
 */
export function verifyWebhook(
  secret: string,
  body: string | Uint8Array,
  headers: Iterable<[string, string]> | Readonly<Record<string, string | string[] | undefined>>,
): WebhookBody {
  if (typeof body !== 'string' && !ArrayBuffer.isView(body)) {
    throw new MaklerError(
      'A webhook is verified by its raw body. Pass the text that came, before any JSON parser.',
      {
        code: 'INVALID_INPUT',
        reason: 'BODY_NOT_RAW',
      },
    )
  }
  const named = (Symbol.iterator in headers ? Object.fromEntries(headers) : headers) as Record<string, string>
  try {
    return new Webhook(secret.trim()).verify(body, named) as WebhookBody
  } catch (cause) {
    throw new MaklerError(`The webhook cannot be verified: ${(cause as Error).message}`, {
      code: 'UNAUTHENTICATED',
      reason: 'BAD_SIGNATURE',
      cause,
    })
  }
}
