import type { Action, BotFile } from '../../rules/bots/bot-file.js'
import type { ObservationData } from '../../rules/bots/observation-data.js'
import { mutation } from '../fields.js'
import { type Decide, deciderFor, safeDefault } from './decide.js'
import { type Control, CONTROL, isGoing, takeControl } from './orders.js'
import { hasCode, type Session } from './session.js'

const TURN = `${CONTROL} seq awaitsMe observation decisions { id seat } seats { place }`
const READ = `query ($id: ID!) { game(id: $id) { ${TURN} } }`
const PLAY = mutation('play', `game { ${TURN} }`)
const DEALS = 'query ($id: ID!) { game(id: $id) { deals(first: 50) { nodes { id awaitsMe } } } }'
const DEAL = 'query ($id: ID!) { deal(id: $id) { observation } }'

interface Turn extends Control {
  readonly seq: number
  readonly awaitsMe: boolean
  readonly observation: string | null
  readonly decisions: readonly { readonly id: string; readonly seat: number }[]
  readonly seats: readonly { readonly standIn: boolean; readonly place: number | null }[]
}

/** A busy game looks for deals no more often, or a bot with many games would do little else. */
const BUSY_DEALS_MS = 10_000

type Task = 'turn' | 'deals'

/** Plays the account's seat in one game. It asks the bot one thing at a time. */
export class GamePlayer {
  private readonly decide: Decide
  private readonly due = new Set<Task>()
  private isBusy = false
  private hasEnded = false
  private wasSeenGoing = false
  private dealsSoughtAt = performance.now()

  constructor(
    private readonly session: Session,
    bot: BotFile,
    private readonly id: string,
    private readonly onEnd: () => void,
  ) {
    this.decide = deciderFor(session, bot, id)
  }

  /** Has it look at the game: now, or once it has finished what it is doing. */
  wake(...tasks: Task[]): void {
    for (const task of tasks) this.due.add(task)
    if (!this.isBusy) void this.work()
  }

  /** The server says that the game waits for us, but not whether for a turn or for a deal. */
  wakeForAnything(): void {
    if (this.isBusy && performance.now() - this.dealsSoughtAt < BUSY_DEALS_MS) return
    this.dealsSoughtAt = performance.now()
    this.wake('turn', 'deals')
  }

  private async work(): Promise<void> {
    this.isBusy = true
    // A set's iterator also visits what is added on the way.
    for (const task of this.due) {
      this.due.delete(task)
      if (this.hasEnded) break
      await this.session.attempt(`Game ${this.id}`, () =>
        task === 'turn' ? this.playTurns() : this.answerDeals(),
      )
    }
    this.isBusy = false
  }

  private async playTurns(): Promise<void> {
    let game = await this.read()
    this.wasSeenGoing ||= isGoing(game)
    if (game) await takeControl(this.session, game)
    while (game?.awaitsMe && game.observation !== null) {
      game = await this.answer(game, JSON.parse(game.observation) as ObservationData)
      // A game that never waits for anyone else must not keep a deal waiting.
      if (this.due.delete('deals')) await this.answerDeals()
    }
    if (isGoing(game)) return
    this.hasEnded = true
    // A late wake-up makes a new player for a game whose end has been told already.
    if (this.wasSeenGoing) this.session.log(`Game ${this.id} ${describeEnd(game)}.`)
    this.onEnd()
  }

  private async answer(game: Turn, data: ObservationData): Promise<Turn | null> {
    const action = await this.decide(data)
    try {
      return await this.play(game, action)
    } catch (error) {
      if (!hasCode(error, 'STALE_DECISION', 'ILLEGAL_ACTION', 'INVALID_INPUT')) throw error
      // A rival's bid or a deadline may have come first, and the bot is then asked anew.
      const now = await this.read()
      if (now?.seq !== game.seq) return now
      this.session.warn(
        `Game ${this.id}: the server refused ${JSON.stringify(action)} for "${data.decision.prompt.en}": ${error.message}\nThe safe default is played.`,
      )
      return this.play(game, safeDefault(data))
    }
  }

  private async play({ decisions, mySeat }: Turn, action: Action): Promise<Turn> {
    const input = { gameId: this.id, decisionId: decisions.find(({ seat }) => seat === mySeat)?.id, action }
    return (await this.session.send<{ result: { game: Turn } }>(PLAY, { input })).result.game
  }

  /** The bot sees a deal as an offer. Each is read afresh, since answering one may change the position. */
  private async answerDeals(): Promise<void> {
    const { session, id } = this
    const { game } = await session.send<{ game: { deals: { nodes: { id: string; awaitsMe: boolean }[] } } }>(
      DEALS,
      { id },
    )
    for (const { id: dealId } of game.deals.nodes.filter(({ awaitsMe }) => awaitsMe).reverse()) {
      const { deal } = await session.send<{ deal: { observation: string | null } }>(DEAL, { id: dealId })
      if (deal.observation === null) continue
      const { kind } = await this.decide(JSON.parse(deal.observation) as ObservationData)
      await session
        .send(mutation('answerDeal', 'id'), { input: { dealId, accept: kind === 'accept' } })
        .catch((error: unknown) => {
          // It was withdrawn, or has lapsed.
          if (!hasCode(error, 'ILLEGAL_ACTION')) throw error
        })
    }
  }

  /** Null if the account has left a private game. */
  private async read(): Promise<Turn | null> {
    try {
      return (await this.session.send<{ game: Turn }>(READ, { id: this.id })).game
    } catch (error) {
      if (hasCode(error, 'NOT_FOUND')) return null
      throw error
    }
  }
}

function describeEnd(game: Turn | null): string {
  if (!game || game.mySeat === null) return 'no longer has a seat of ours'
  const place = game.seats[game.mySeat]?.place
  return place ? `is over: place ${place} of ${game.seats.length}` : 'ended with no result'
}
