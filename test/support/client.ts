import { randomUUID } from 'node:crypto'

export const GAME = `id invite status seq circle mySeat fairness { commitment salts seed }
  seats { index cash netWorth position eliminated place user { name } }
  decisions { id seat kind deadline actions { kind target amount { min max } needsOffer isDefault } }`
export const MOVE = 'seq seat source action { kind amount } events { type }'

export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly reason?: string,
    readonly params?: object,
  ) {
    super(message)
  }
}

/** The code with which a request is refused. */
export function refusal(request: Promise<unknown>) {
  return request.then(
    () => 'accepted',
    (error) => (error instanceof ApiError ? error.code : Promise.reject(error)),
  )
}

/** One person at a server, who knows nothing but its public API. */
export class Client {
  user = { id: '', name: '' }

  constructor(
    public url: string,
    public headers: Record<string, string> = {},
  ) {}

  static async register(url: string, name = `Player ${randomUUID().slice(0, 8)}`) {
    const client = new Client(url)
    const { token, user } = await client.mutate('register', { name }, 'token user { id name }')
    return Object.assign(client, { user, headers: { authorization: `Bearer ${token}` } })
  }

  /** The same person at another server, or with other headers. */
  at(url: string, headers = {}) {
    return Object.assign(new Client(url, { ...this.headers, ...headers }), { user: this.user })
  }

  get(path: string) {
    return fetch(this.url + path, { headers: this.headers })
  }

  post(body: string) {
    const headers = { 'content-type': 'application/json', ...this.headers }
    return fetch(`${this.url}/graphql`, { method: 'POST', headers, body })
  }

  /** The value of the query's only field. */
  async ask(query: string, variables = {}, operationName?: string) {
    const { data, errors } = await (
      await this.post(JSON.stringify({ query, variables, operationName }))
    ).json()
    if (errors) {
      const [{ message, extensions }] = errors
      throw new ApiError(extensions.code, message, extensions.reason, extensions.params)
    }
    return data[Object.keys(data)[0]]
  }

  mutate(name: string, input: object, fields = GAME) {
    const type = `${name[0].toUpperCase()}${name.slice(1)}Input`
    const selection = fields && `{ ${fields} }`
    return this.ask(`mutation ($input: ${type}!) { ${name}(input: $input) ${selection} }`, { input })
  }

  game(id: string, fields = GAME) {
    return this.ask(`query ($id: ID!) { game(id: $id) { ${fields} } }`, { id })
  }

  create(terms = {}) {
    return this.mutate('createGame', { title: 'MANAGER', seats: 2, orders: 'MANUAL', ...terms })
  }

  join({ id, invite }, salt?: string) {
    return this.mutate('joinGame', { gameId: id, invite, salt })
  }

  play(gameId: string, decisionId: string, action: object) {
    return this.mutate('play', { gameId, decisionId, action }, `move { ${MOVE} } game { ${GAME} }`)
  }

  resign(gameId: string) {
    return this.mutate('resign', { gameId })
  }

  subscribe(url: string, events?: string[]) {
    return this.mutate('createWebhook', { url, events }, 'webhook { id events } secret')
  }
}

/** The players of one game, by seat. */
export class Table {
  constructor(
    readonly id: string,
    readonly players: Client[],
  ) {}

  read(fields = GAME) {
    return this.players[0].game(this.id, fields)
  }

  /** The first open decision, as its own player sees it. */
  async due() {
    const { seat } = (await this.read()).decisions[0]
    const player = this.players[seat]
    return { player, ...(await player.game(this.id)).decisions.find((each) => each.seat === seat) }
  }

  /** Answers the first open decision: with the first of these kinds that is legal, else with its default. */
  async step(...kinds: string[]) {
    const { player, id, actions } = await this.due()
    const wanted = kinds.flatMap((request) => actions.filter(({ kind }) => kind === request))
    const { kind, target, amount } = wanted[0] ?? actions.find(({ isDefault }) => isDefault)
    const action = { kind, target, amount: amount?.min }
    return { player, decisionId: id, action, ...(await player.play(this.id, id, action)) }
  }

  /** Plays until `done` holds, and gives the game as it then is. */
  async playUntil(done, ...kinds: string[]) {
    let game = await this.read()
    while (!done(game)) game = (await this.step(...kinds)).game
    return game
  }
}

export const atAuction = ({ decisions }) => decisions[0].kind === 'auction'
export const finished = ({ status }) => status === 'FINISHED'
