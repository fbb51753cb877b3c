import type { Action } from '../rules/bots/bot-file.js'
import { Connection } from './connection.js'
import { CHAT_MESSAGE, GAME, MOVE, mutation, USER } from './fields.js'
import { randomKey } from './random-key.js'
import { request, type SendOptions } from './request.js'
import { feed, moves, watchGame } from './streams.js'
import { Subscriptions } from './subscriptions.js'
import type { Client, ClientOptions, LegalAction, SignIn, Variables } from './types.js'

const REPEATABLE = { repeatable: true }

/** A client of one server, for one user at a time. It connects when it is first used. */
export function createClient(options: ClientOptions): Client {
  const connection = new Connection(options)
  const subscriptions = new Subscriptions(connection)

  async function ask<Result>(query: string, variables?: Variables, how?: SendOptions): Promise<Result> {
    return (await request<{ result: Result }>(connection, query, variables, { isSingle: true, ...how }))
      .result
  }

  async function enter(name: string, input: object, how?: SendOptions): Promise<SignIn> {
    const signIn = await ask<SignIn>(
      mutation(name, `token user { ${USER} }`),
      { input },
      { isAnonymous: true, ...how },
    )
    connection.token = signIn.token
    return signIn
  }

  return {
    get token() {
      return typeof connection.token === 'string' ? connection.token : undefined
    },
    request: (query, variables, how) => request(connection, query, variables, how),
    subscribe: (query, variables, how) => subscriptions.run(query, variables, how),
    close: () => connection.close(),

    register: (input) => enter('register', withKey(input), REPEATABLE),
    signIn: (input) => enter('signIn', input),
    me: () => ask(`{ result: me { ${USER} } }`),
    becomeBot: () => ask(`mutation { result: becomeBot { ${USER} } }`, {}, REPEATABLE),
    createToken: async (input) =>
      (await ask<{ secret: string }>(mutation('createToken', 'secret'), { input })).secret,

    createGame: (terms) => ask(mutation('createGame', GAME), { input: withKey(terms) }, REPEATABLE),
    joinGame: (input) => ask(mutation('joinGame', GAME), { input }, REPEATABLE),
    // A repeat would be refused if the guest had joined meanwhile, and so started the game.
    invitePlayer: (input) => ask(mutation('invitePlayer', GAME), { input }),
    game: (id) => ask(`query ($id: ID!) { result: game(id: $id) { ${GAME} } }`, { id }),
    play: ({ action, ...decision }) =>
      ask(
        mutation('play', `move { ${MOVE} } game { ${GAME} }`),
        { input: { ...decision, action: toSend(action) } },
        REPEATABLE,
      ),
    resign: (gameId) => ask(mutation('resign', GAME), { input: { gameId } }, REPEATABLE),
    sendMessage: (input) => ask(mutation('sendMessage', CHAT_MESSAGE), { input: withKey(input) }, REPEATABLE),

    watchGame: (gameId, how) => watchGame(subscriptions, gameId, how),
    moves: (gameId, how) => moves(subscriptions, gameId, how),
    feed: (how) => feed(connection, subscriptions, how),
  }
}

function withKey(input: Variables): Variables {
  return { ...input, idempotencyKey: input.idempotencyKey ?? randomKey() }
}

/** Leaves out a legal action's other fields. Its range is no amount, and the server says that one is needed. */
function toSend(action: Action | LegalAction): Variables {
  const { kind, target, amount, offer } = { offer: undefined, ...action }
  return { kind, target, amount: typeof amount === 'object' ? undefined : amount, offer }
}
