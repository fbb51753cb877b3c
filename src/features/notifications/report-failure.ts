import { Counter } from 'prom-client'
import { ChannelKind } from '../../infra/database/database.js'
import type { Services } from '../../operations/services.js'
import type { DeliveryFailure } from './failure.js'

export const deliveryFailures = new Counter({
  name: 'makler_delivery_failures_total',
  help: 'Attempts to send a message that failed in this process, by who can mend the cause.',
  labelNames: ['channel', 'fault'],
  registers: [],
})
// Prometheus sees no increase in a series that begins with its first failure.
for (const channel of ['WEBHOOK', ...Object.values(ChannelKind)]) {
  for (const fault of ['operator', 'recipient']) deliveryFailures.inc({ channel, fault }, 0)
}

/** Ids only: an address is private, and a URL may be a secret. */
interface FailedAttempt {
  readonly channel: ChannelKind | 'WEBHOOK'
  /** The id of the webhook or the channel. */
  readonly endpointId?: string
  readonly attempt: number
  /** Null if the message is given up. */
  readonly retryAt: Date | null
}

/** Logs and counts one failed attempt. The line has no `err`, since the log drops repeats of those. */
export function reportFailure({ log }: Services, failure: DeliveryFailure, attempt: FailedAttempt): void {
  const { isOperatorFault } = failure.info
  const fault = isOperatorFault ? 'operator' : 'recipient'
  deliveryFailures.inc({ channel: attempt.channel, fault })
  log[isOperatorFault ? 'error' : 'warn']({ ...attempt, fault, reason: failure.detail }, 'A delivery failed')
}
