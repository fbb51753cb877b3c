import type { BotFile } from '../../rules/bots/bot-file.js'
import { GamePlayer } from './game-player.js'
import { answerInvitation, INVITATION } from './invitations.js'
import type { Invitation } from './options.js'
import { type Control, CONTROL, takeControl } from './orders.js'
import { agreeToPause, PAUSE_VOTES, type PauseVotes } from './pauses.js'
import type { Session } from './session.js'

const WAITING = `{ waitingGames { gameIds } myInvitations { nodes { ${INVITATION} } } }`
const MY_GAMES = `query ($after: String) {
  myGames(status: [OPEN, ACTIVE], first: 50, after: $after) {
    nodes { ${CONTROL} ${PAUSE_VOTES} } pageInfo { hasNextPage endCursor }
  }
}`

interface Waiting {
  readonly waitingGames: { readonly gameIds: readonly string[] }
  readonly myInvitations: { readonly nodes: readonly (Invitation | null)[] }
}

interface MyGames {
  readonly myGames: {
    readonly nodes: readonly ((Control & PauseVotes) | null)[]
    readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null }
  }
}

/** Finds a bot's work. It asks what waits now, not what has happened, so nothing is missed across a restart. */
export class BotGames {
  private readonly players = new Map<string, GamePlayer>()

  constructor(
    private readonly session: Session,
    private readonly bot: BotFile,
  ) {}

  async followTurns(): Promise<void> {
    const turns = this.session.client.subscribe<{ myTurn: { id: string } }>('subscription { myTurn { id } }')
    for await (const { myTurn } of turns) this.playerOf(myTurn.id).wake('turn')
  }

  async poll(): Promise<void> {
    const { session } = this
    const { waitingGames, myInvitations } = await session.send<Waiting>(WAITING)
    for (const id of waitingGames.gameIds) this.playerOf(id).wakeForAnything()
    await Promise.all(
      myInvitations.nodes
        .filter((invitation) => invitation !== null)
        .map((invitation) =>
          session.attempt(`Game ${invitation.id}`, async () => {
            if (await answerInvitation(session, invitation)) this.playerOf(invitation.id).wake('turn')
          }),
        ),
    )
  }

  /** Attends to the games that ask nothing: those that orders or a stand-in play, would pause, or have ended. */
  async checkAll(): Promise<void> {
    const { session } = this
    const unlisted = new Map(this.players)
    let page: MyGames['myGames'] | undefined
    do {
      page = (await session.send<MyGames>(MY_GAMES, { after: page?.pageInfo.endCursor })).myGames
      for (const game of page.nodes.filter((each) => each !== null)) {
        unlisted.delete(game.id)
        await session.attempt(`Game ${game.id}`, () => takeControl(session, game))
        await session.attempt(`Game ${game.id}`, () => agreeToPause(session, game))
      }
    } while (page.pageInfo.hasNextPage)
    for (const player of unlisted.values()) player.wake('turn')
  }

  private playerOf(id: string): GamePlayer {
    const player =
      this.players.get(id) ?? new GamePlayer(this.session, this.bot, id, () => this.players.delete(id))
    this.players.set(id, player)
    return player
  }
}
