import type { Action, AmountRange, Offer } from '../rules/bots/bot-file.js'
import type { MaklerError } from './error.js'

export interface ClientOptions {
  /** The server's address, such as `http://127.0.0.1:4000`. */
  readonly url: string
  /** A function is asked before each request, which suits a token that expires. */
  readonly token?: string | (() => string | Promise<string>)
  /** Of texts and messages. By default it is the account's. */
  readonly language?: 'en' | 'ru'
  /** For how long a request is repeated before it fails: 90 by default. It does not limit subscriptions. */
  readonly retrySeconds?: number
  /** Called before each wait for another try. */
  readonly onRetry?: (error: MaklerError, waitSeconds: number) => void
}

export interface CallOptions {
  /** Makes a request reject with the signal's reason, and ends a subscription quietly. */
  readonly signal?: AbortSignal
}

export interface RequestOptions extends CallOptions {
  /** Whether it does no harm to send it twice. By default a query is repeatable, and a mutation is not. */
  readonly repeatable?: boolean
}

export type Variables = Readonly<Record<string, unknown>>

export interface Client {
  /** The token that it was given as a string, or got from `register` or `signIn`. */
  readonly token: string | undefined

  /** Sends any query or mutation, and gives its `data`. */
  request<Data = unknown>(query: string, variables?: Variables, options?: RequestOptions): Promise<Data>
  /**
   * Runs any subscription, and starts it again after a lost connection. A function for `variables` is asked at each
   * start, so it can name the last item that you have had.
   */
  subscribe<Data = unknown>(
    query: string,
    variables?: Variables | (() => Variables),
    options?: CallOptions,
  ): AsyncIterable<Data>
  /** Ends all its subscriptions and requests. It cannot be used afterwards. */
  close(): void

  /** Opens an account, and uses its token from then on. */
  register(input: { name: string; password?: string; timeZone?: string; invite?: string }): Promise<SignIn>
  /** Trades a password for a token, and uses that from then on. */
  signIn(input: { name: string; password: string; tokenName?: string }): Promise<SignIn>
  me(): Promise<User | null>
  /** Declares the account a bot, for good. */
  becomeBot(): Promise<User>
  /** Makes a token for a program, and gives its secret. */
  createToken(input: { name: string; scopes: readonly ('READ' | 'PLAY')[] }): Promise<string>

  createGame(terms: GameTerms): Promise<Game>
  joinGame(input: { gameId: string; invite?: string; salt?: string; orders?: Orders }): Promise<Game>
  invitePlayer(input: { gameId: string; name: string }): Promise<Game>
  game(gameId: string): Promise<Game>
  /** `action` may be one of the decision's own `actions`, if that needs no amount and no offer. */
  play(input: {
    gameId: string
    decisionId: string
    action: Action | LegalAction
  }): Promise<{ move: Move; game: Game }>
  resign(gameId: string): Promise<Game>
  sendMessage(input: { gameId: string; text: string; idempotencyKey?: string }): Promise<ChatMessage>

  /** A game as it is now, and after each change, until it is over. */
  watchGame(gameId: string, options?: CallOptions): AsyncIterable<Game>
  /** A game's moves after `afterSeq` (0 by default) until it is over, with no gap and no repeat. */
  moves(gameId: string, options?: CallOptions & { readonly afterSeq?: number }): AsyncIterable<Move>
  /** The account's feed after a cursor, or else from when it is first read, with no gap and no repeat. */
  feed(options?: CallOptions & { readonly after?: string }): AsyncIterable<FeedEntry>
}

export interface User {
  readonly id: string
  readonly name: string
  /** Whether it is a bot account. */
  readonly isBot: boolean
}

export interface SignIn {
  readonly token: string
  readonly user: User
}

export type Orders = 'MANUAL' | 'ASSIST' | 'LIMITS' | 'AUTOPILOT'

/** The API's `CreateGameInput`. Its other fields, such as a title's options, are passed on as they are. */
export interface GameTerms {
  /** Such as `MANAGER` or `RAT_RACE`. */
  readonly title: string
  readonly seats: number
  /** How many of the seats go to the server's own bots. */
  readonly bots?: number
  readonly circles?: number
  readonly name?: string
  readonly visibility?: 'PUBLIC' | 'PRIVATE'
  readonly orders?: Orders
  readonly rated?: boolean
  /** A random one by default. Give your own to repeat the call across a restart of your program. */
  readonly idempotencyKey?: string
  readonly [field: string]: unknown
}

export interface Game {
  readonly id: string
  readonly name: string | null
  readonly title: { readonly id: string; readonly name: string }
  readonly status: 'OPEN' | 'ACTIVE' | 'FINISHED' | 'ABANDONED'
  /** The number of the last move. */
  readonly seq: number
  readonly circle: number
  readonly invite: string | null
  readonly mySeat: number | null
  readonly awaitsMe: boolean
  readonly seats: readonly Seat[]
  readonly decisions: readonly Decision[]
}

export interface Seat {
  readonly index: number
  readonly name: string
  /** Null for one of the server's own bots. */
  readonly user: User | null
  readonly cash: number
  readonly netWorth: number
  readonly position: number
  readonly eliminated: boolean
  readonly place: number | null
}

export interface Decision {
  readonly id: string
  readonly seat: number
  readonly kind: string
  readonly prompt: string
  readonly deadline: string | null
  readonly offer: (Offer & { readonly from: number }) | null
  /** Empty unless the seat is yours. */
  readonly actions: readonly LegalAction[]
}

export interface LegalAction {
  readonly kind: string
  readonly target: string | null
  readonly label: string
  readonly amount: AmountRange | null
  readonly cell: number | null
  readonly cashDelta: number | null
  readonly needsOffer: boolean
  readonly isDefault: boolean
}

export interface Move {
  readonly seq: number
  readonly at: string
  readonly seat: number | null
  readonly source: string
  readonly events: readonly { readonly type: string; readonly text: string }[]
}

export interface ChatMessage {
  readonly id: string
  readonly number: number
  readonly author: User
  readonly text: string
  readonly at: string
}

/** What a webhook is sent. */
export interface WebhookBody {
  readonly type: string
  readonly timestamp: string
  readonly data: Readonly<Record<string, unknown>>
}

export interface FeedEntry {
  readonly id: string
  /** Give it as `after` to go on from here. */
  readonly cursor: string
  readonly type: string
  readonly body: WebhookBody
}
