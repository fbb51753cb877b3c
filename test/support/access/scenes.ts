import { Client } from '../client.js'
import { rest } from '../rest.js'
import { testServer } from '../server.js'
import { startSmtp } from '../smtp.js'

export const PASSWORD = 'correct horse'

/** The state of the owner's game. `people` has none, nor has `newcomers`, whose accounts may be ruined. */
export type Setting = 'open' | 'running' | 'over' | 'people' | 'newcomers'

export interface Scene {
  client: Client
  owner: Client
  rival: Client
  gameId: string
  invite: string
  /** The owner's, in a running game. */
  decisionId: string
  /** Someone who is none of the actors, and has a password. */
  bystander: Client
  /** Says that the game or the people have been changed, so that the next actor gets new ones. */
  spoil(): void
}

export async function stage() {
  const env = {
    MAKLER_RATE_LIMIT: 'off',
    SMTP_URL: (await startSmtp()).url,
    MAKLER_MAIL_FROM: 'makler@example.org',
  }
  const server = await testServer({ env })
  const bystander = await server.register('Bystander')
  await rest(bystander, 'PUT /v1/me/password', { newPassword: PASSWORD })

  async function newCast() {
    const [outsider, spectator, rival, owner] = await server.people(4)
    const { secret } = await rest(owner, 'POST /v1/me/tokens', { name: 'Reader', scopes: ['READ'] })
    const readOnly = owner.at(server.url, { authorization: `Bearer ${secret}` })
    return { nobody: new Client(server.url), outsider, spectator, rival, owner, readOnly }
  }

  const regulars = await newCast()
  // So that some game awaits each of them, and their feeds tell of it.
  for (const name of ['outsider', 'spectator', 'rival', 'owner']) {
    await rest(regulars[name], 'POST /v1/me/tokens', { name: 'Feed', scopes: ['READ'] })
    await regulars[name].create({ bots: 1 })
  }
  await server.work()

  async function build(setting: Setting, visibility: string) {
    if (setting === 'people') return { cast: regulars }
    if (setting === 'newcomers') return { cast: await newCast() }
    const { owner, rival } = regulars
    if (setting === 'open') {
      const game = await owner.create({ seats: 3, visibility })
      await rival.join(game)
      return { cast: regulars, gameId: game.id, invite: game.invite }
    }
    const table = await server.table([owner, rival], { visibility })
    const { decisions } = await table.playUntil(
      ({ decisions: [{ seat, kind }] }) => seat === 0 && kind === 'turn',
    )
    if (setting === 'over') await rival.resign(table.id)
    return { cast: regulars, gameId: table.id, decisionId: decisions[0].id }
  }

  const built = new Map()
  return {
    server,
    /** The game is public for the spectator, and private for all the others. */
    async sceneFor(setting: Setting, actor: string): Promise<Scene> {
      const visibility = actor === 'spectator' ? 'PUBLIC' : 'PRIVATE'
      const key = `${setting} ${visibility}`
      if (!built.has(key)) built.set(key, await build(setting, visibility))
      const { cast, ...game } = built.get(key)
      return {
        ...game,
        client: cast[actor],
        owner: cast.owner,
        rival: cast.rival,
        bystander,
        spoil: () => void built.delete(key),
      }
    },
    versions: () => server.sql`SELECT sum(version) AS versions, count(*) FROM games`,
  }
}
