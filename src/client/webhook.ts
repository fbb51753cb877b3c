import { Webhook } from 'standardwebhooks'
import { MaklerError } from './error.js'
import type { WebhookBody } from './types.js'

/**
 * Checks a webhook's signature and age, and gives its body, parsed. `body` must be the text or the bytes that came.
 * `headers` may be Node's or a `Headers`.
 */
export function verifyWebhook(
  secret: string,
  body: string | Uint8Array | ArrayBuffer,
  headers: Iterable<[string, string]> | Readonly<Record<string, string | string[] | undefined>>,
): WebhookBody {
  // An unset variable is the receiver's fault, and must not pass for a forged request.
  if (typeof secret !== 'string' || secret.trim() === '') {
    throw new MaklerError("The webhook's secret is missing.", { code: 'INVALID_INPUT', reason: 'NO_SECRET' })
  }
  const raw = body instanceof ArrayBuffer ? new Uint8Array(body) : body
  if (typeof raw !== 'string' && !ArrayBuffer.isView(raw)) {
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
    return new Webhook(secret.trim()).verify(raw, named) as WebhookBody
  } catch (cause) {
    throw new MaklerError(`The webhook cannot be verified: ${(cause as Error).message}`, {
      code: 'UNAUTHENTICATED',
      reason: 'BAD_SIGNATURE',
      cause,
    })
  }
}
