import type { Logger } from 'pino'
import type { Accounts } from '../features/accounts/accounts.js'
import type { Quotas } from '../infra/limits/quotas.js'
import type { Games } from '../features/games/games.js'
import type { Courier } from '../features/notifications/courier.js'
import type { Network } from './address.js'

/** What the API calls on. */
export interface Services {
  readonly accounts: Accounts
  readonly quotas: Quotas
  readonly games: Games
  readonly courier: Courier
  readonly network: Network
  readonly log: Logger
}
