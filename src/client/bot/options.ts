import type { ClientOptions, User } from '../types.js'

export interface BotOptions extends Pick<ClientOptions, 'url'> {
  /** It must have the `PLAY` scope. */
  readonly token: NonNullable<ClientOptions['token']>
  /** What messages call the bot, such as its file's name. */
  readonly name?: string
  /** Whether to join a game to which the account is invited. By default it joins all; the others it declines. */
  readonly accept?: (invitation: Invitation) => boolean | Promise<boolean>
  /** How long the bot's promise may take before the safe default is played: 10 by default. */
  readonly timeoutSeconds?: number
  /** Leaves the account's standing orders as they are. By default each game's are set to `MANUAL`. */
  readonly keepOrders?: boolean
  /** Told of games joined and ended. By default it is `console.log`. */
  readonly log?: (message: string) => void
  /** Told of the bot's faults and the server's. By default it is `console.error`. */
  readonly warn?: (message: string) => void
  /** Stops the bot. */
  readonly signal?: AbortSignal
}

/** A game to which the account is invited. */
export interface Invitation {
  readonly id: string
  /** Its `id` is as the API spells it, such as `RAT_RACE`. */
  readonly title: { readonly id: string }
  readonly seatCount: number
  /** Those who have joined. */
  readonly seats: readonly { readonly user: User | null }[]
}
