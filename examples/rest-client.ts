// Plays a whole game over REST with a typed client. The types come from
//   npx openapi-typescript openapi/openapi.yaml --default-non-nullable=false -o examples/makler.d.ts
import createClient, { type Client } from 'openapi-fetch'
import type { components, paths } from './makler.js'

type Schemas = components['schemas']

export async function playGame(baseUrl: string, names: [string, string]): Promise<Schemas['Game']> {
  const host = await register(baseUrl, names[0])
  const guest = await register(baseUrl, names[1])

  const body = { title: 'MANAGER', seats: 2, orders: 'MANUAL', options: { circles: 5 } } as const
  const { id, invite } = await served(host.POST('/v1/games', { body }))
  const params = { path: { id } }
  let game = await served(guest.POST('/v1/games/{id}/join', { params, body: { invite } }))

  while (game.status === 'ACTIVE') {
    const player = game.decisions[0].seat === 0 ? host : guest
    // Only a seat's own player is shown its actions.
    const { decisions } = await served(player.GET('/v1/games/{id}', { params }))
    const { kind, target } = choose(decisions[0].actions)
    const answer = { decisionId: decisions[0].id, action: { kind, target } }
    game = (await served(player.POST('/v1/games/{id}/moves', { params, body: answer }))).game
  }
  return game
}

function choose(actions: Schemas['LegalAction'][]): Schemas['LegalAction'] {
  return actions.find(({ kind }) => kind === 'buy') ?? actions.filter(({ isDefault }) => isDefault)[0]
}

async function register(baseUrl: string, name: string): Promise<Client<paths>> {
  const { token } = await served(createClient<paths>({ baseUrl }).POST('/v1/users', { body: { name } }))
  return createClient<paths>({ baseUrl, headers: { authorization: `Bearer ${token}` } })
}

async function served<Data>(request: Promise<{ data?: Data; error?: Schemas['Problem'] }>): Promise<Data> {
  const { data, error } = await request
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`)
  return data
}
