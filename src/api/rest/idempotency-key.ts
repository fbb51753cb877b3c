import type { FastifyRequest } from 'fastify'
import { defineRefusal } from '../../operations/refusal.js'
import type { Route } from './route.js'

const twoKeys = defineRefusal('INVALID_INPUT', 'IDEMPOTENCY_KEYS_DIFFER', {
  en: 'The Idempotency-Key header and the idempotencyKey field differ. Send only one of them.',
  ru: 'Заголовок Idempotency-Key и поле idempotencyKey различаются. Передайте только что-то одно.',
})

export function takesIdempotencyKey({ operation }: Route): boolean {
  return 'idempotencyKey' in operation.input
}

/** Moves the `Idempotency-Key` header into the body, where it is checked as the field is. It may be in quotes. */
export function readIdempotencyKey(request: FastifyRequest<{ Body: Record<string, unknown> }>): void {
  const { body, headers } = request
  const header = headers['idempotency-key']
  if (typeof header !== 'string' || !(body instanceof Object)) return
  const key = header.replace(/^"(.*)"$/, '$1')
  if ((body.idempotencyKey ?? key) !== key) throw twoKeys()
  body.idempotencyKey = key
}
