import { randomInt, randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { onTestFinished, vi } from 'vitest'
import { ApiError, Client } from '../../support/client.js'
import { PATIENTLY } from './run-settings.js'

const VIEW = 'id invite status seq mySeat decisions { id seat actions { kind target isDefault } }'
const EVENTS = ['move.made', 'game.started', 'game.finished', 'turn.due', 'turn.expired']

/** Simulated players, who use whichever API process answers, and retry a request until one does. */
export class SimulatedPlayers {
  /** Every move that a server said it had stored. */
  readonly acknowledged = []
  readonly games: { id: string; players: Client[]; silent: boolean }[] = []
  private readonly habits: Promise<unknown>[] = []
  private failure: unknown
  private leaving = false
  private gone = false

  /** `urls` may change as processes come and go. */
  constructor(
    private readonly urls: string[],
    private readonly receiverUrl: string,
  ) {
    onTestFinished(() => void (this.leaving = this.gone = true))
  }

  /** Registers players. If `events` are given, each gets a webhook whose path is the player's id. */
  async people(count = 2, events = EVENTS) {
    const people = []
    while (people.length < count) {
      const person = await Client.register(this.urls[0])
      if (events.length > 0) await person.subscribe(`${this.receiverUrl}/${person.user.id}`, events)
      people.push(person)
    }
    return people
  }

  /** Some tables of quick players, one whose players race their clock, and one whose players never move. */
  async startTables(quickTables: number) {
    for (let table = 0; table < quickTables; table++)
      this.keepPlaying(await this.people(), { circles: 10 }, 200)
    this.keepPlaying(await this.people(), { circles: 3, clock: { decisionSeconds: 1 } }, 1_500)
    this.keepAbandoning(await this.people(), 1_500)
  }

  /** The players play one game after another, and take up to `thinkMs` for each move. */
  keepPlaying(players: Client[], terms: object, thinkMs = 0) {
    this.keep(async () => {
      let game = await this.start(players, terms)
      while (game.status === 'ACTIVE' && !this.leaving) {
        if (thinkMs > 0) await sleep(randomInt(thinkMs))
        game = await this.answer(players, game)
      }
    })
  }

  /** The players keep starting games with a clock of one second, and never make a move. */
  keepAbandoning(players: Client[], everyMs: number) {
    this.keep(() => this.abandon(players).then(() => sleep(everyMs)))
  }

  abandon(players: Client[]) {
    return this.start(players, { clock: { decisionSeconds: 1 } }, true)
  }

  /** A new game's first roll, which nobody sends unless the caller does. */
  async firstRoll() {
    const players = await this.people()
    const { id: gameId, decisions } = await this.start(players, {})
    const [{ id: decisionId, seat }] = decisions
    return { player: players[seat], move: { gameId, decisionId, action: { kind: 'roll' } } }
  }

  /** Sends a move until it is acknowledged, and gives the game as it is afterwards. */
  async play(person: Client, move) {
    const fields = `move { seq source } game { ${VIEW} }`
    const made = await this.retry(person, (player) => player.mutate('play', move, fields))
    const { gameId, decisionId, action } = move
    this.acknowledged.push({ gameId, decisionId, kind: action.kind, ...made.move })
    return made.game
  }

  /** Waits until this many more moves have been acknowledged. */
  async playsOn(moves = 30) {
    const goal = this.acknowledged.length + moves
    await vi.waitUntil(() => this.check() && this.acknowledged.length >= goal, PATIENTLY)
  }

  /** Throws if anyone has been refused for another reason than an outage. */
  check() {
    if (this.failure) throw this.failure
    return true
  }

  async leave() {
    this.leaving = true
    await Promise.all(this.habits)
    this.check()
  }

  private keep(habit: () => Promise<unknown>) {
    const repeat = async () => {
      while (!this.leaving) await habit()
    }
    this.habits.push(repeat().catch((error) => (this.failure ??= error)))
  }

  private async start(players: Client[], terms: object, silent = false) {
    const input = { title: 'MANAGER', seats: 2, orders: 'MANUAL', idempotencyKey: randomUUID(), ...terms }
    let game = await this.retry(players[0], (host) => host.mutate('createGame', input, VIEW))
    const invitation = { gameId: game.id, invite: game.invite }
    for (const player of players.slice(1)) {
      game = await this.retry(player, (guest) => guest.mutate('joinGame', invitation, VIEW))
    }
    this.games.push({ id: game.id, players, silent })
    return game
  }

  /** Answers an open decision, and returns the game as it is afterwards. */
  private async answer(players: Client[], game) {
    const { seat } = game.decisions.find((each) => each.seat < players.length) ?? {}
    const read = () => this.retry(players[seat ?? 0], (player) => player.game(game.id, VIEW))
    // Only bots are left to move, which a worker sees to.
    if (seat === undefined) return sleep(200).then(read)
    if (game.mySeat !== seat) game = await read()
    const decision = game.decisions.find((each) => each.seat === seat)
    if (!decision) return game

    const { actions, id: decisionId } = decision
    const purchase = game.seq % 3 === 0 ? actions.find(({ kind }) => kind === 'buy') : undefined
    const { kind, target } = purchase ?? actions.find(({ isDefault }) => isDefault)
    try {
      return await this.play(players[seat], { gameId: game.id, decisionId, action: { kind, target } })
    } catch (error) {
      // The clock may have answered first.
      if (error.code !== 'STALE_DECISION') throw error
      return read()
    }
  }

  private async retry(person: Client, request: (person: Client) => Promise<unknown>) {
    for (;;) {
      try {
        return await request(person.at(this.urls[randomInt(this.urls.length)]))
      } catch (error) {
        const isCutOff = error instanceof TypeError && error.cause !== undefined
        const isPassing = isCutOff || (error instanceof ApiError && error.code === 'UNAVAILABLE')
        if (!isPassing || this.gone) throw error
        await sleep(100)
      }
    }
  }
}
