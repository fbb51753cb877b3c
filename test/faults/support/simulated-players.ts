import { randomInt, randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, vi } from 'vitest'
import { ApiError, Client } from '../../support/client.js'
import { keepFollowing } from './feeds.js'
import { keepRunningLeagues } from './leagues.js'
import { LONG, PATIENTLY } from './run-settings.js'
import { keepTrading } from './trading.js'
import { EVENTS } from './webhooks.js'

const VIEW = 'id invite status seq mySeat decisions { id seat kind actions { kind target isDefault } }'
const QUICK_MS = 200
/** In the short form, quick players are so many times slower while the test only waits for something else. */
const IDLE_SLOWDOWN = LONG ? 1 : 6

/** Simulated players, who use whichever API process answers, and retry a request until one does. */
export class SimulatedPlayers {
  /** Every move that a server said it had stored. */
  readonly acknowledged = []
  readonly games: { id: string; players: Client[]; silent: boolean }[] = []
  readonly deals = []
  readonly takeBacks = []
  readonly leagues = []
  /** Those who have a webhook, and so a feed. */
  readonly listeners: Client[] = []
  /** What programs have read from feeds during the run. */
  readonly followers = []
  leaving = false
  /** Whether the test is waiting for play to go on. */
  isAwaited = false
  private readonly habits: Promise<unknown>[] = []
  private failure: unknown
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
      if (events.length > 0) this.listeners.push(person)
      people.push(person)
    }
    return people
  }

  /**
   * Some tables of quick players, one whose players trade, leagues, a table whose players race their clock, and one
   * whose players never move.
   */
  async startTables(quickTables: number) {
    for (let table = 0; table < quickTables; table++)
      this.keepPlaying(await this.people(), { circles: 10 }, () => this.rest())
    const [traders, [organiser, ...members]] = await Promise.all([this.people(), this.people(5)])
    keepTrading(this, traders)
    keepRunningLeagues(this, organiser, members)
    for (const person of [traders[0], members[0]]) keepFollowing(this, person)
    const racing = { circles: 3, clock: { decisionSeconds: 1 } }
    this.keepPlaying(await this.people(), racing, () => sleep(randomInt(1_500)))
    this.keepAbandoning(await this.people(), 1_500)
  }

  /** The players play one game after another, and `think` before each move. */
  keepPlaying(players: Client[], terms: object, think?: () => Promise<unknown>) {
    this.keep(async () => {
      let game = await this.start(players, terms)
      while (game.status === 'ACTIVE' && !this.leaving) {
        await think?.()
        game = await this.answer(players, game)
      }
    })
  }

  /** A quick player's pause. Each fault follows `playsOn`, and so meets them at full pace. */
  async rest() {
    for (let pauses = 0; pauses < (this.isAwaited ? 1 : IDLE_SLOWDOWN); pauses++)
      await sleep(randomInt(QUICK_MS))
  }

  /** The players keep starting games with a clock of one second, and never make a move. */
  keepAbandoning(players: Client[], everyMs: number) {
    this.keep(async () => {
      const { id, seq } = await this.abandon(players)
      // The next game waits for this one's first deadline, so that work does not pile up on a slow machine.
      do await sleep(everyMs)
      while (!this.leaving && (await this.read(players[0], id, 'seq')).seq === seq)
    })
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

  /** Sends a request twice at once, as a client does that has lost a reply. Both must be answered alike. */
  async twice(person: Client, name: string, input: object, fields: string) {
    const send = () => this.retry(person, (client) => client.mutate(name, input, fields))
    const [first, second] = await Promise.all([send(), send()])
    expect(second, `a repeat of ${name}`).toEqual(first)
    return first
  }

  read(person: Client, gameId: string, fields = VIEW) {
    return this.retry(person, (player) => player.game(gameId, fields))
  }

  /** Waits for this many more moves, another deal and another take-back, with a league and the feeds under way. */
  async playsOn(moves = 30) {
    const goals = [
      [this.acknowledged, this.acknowledged.length + moves],
      [this.deals, this.deals.length + 1],
      [this.takeBacks, this.takeBacks.length + 1],
      [this.leagues, 1],
      ...this.followers.map(({ entries }) => [entries, 1]),
    ]
    this.isAwaited = true
    await vi.waitUntil(() => this.check() && goals.every(([done, goal]) => done.length >= goal), PATIENTLY)
    this.isAwaited = false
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

  keep(habit: () => Promise<unknown>) {
    const repeat = async () => {
      while (!this.leaving) await habit()
    }
    this.habits.push(repeat().catch((error) => (this.failure ??= error)))
  }

  async start(players: Client[], terms: object, silent = false) {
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
  async answer(players: Client[], game, alwaysBuys = false) {
    const { seat } = game.decisions.find((each) => each.seat < players.length) ?? {}
    const read = () => this.read(players[seat ?? 0], game.id)
    // Only bots are left to move, which a worker sees to.
    if (seat === undefined) return sleep(200).then(read)
    if (game.mySeat !== seat) game = await read()
    const decision = game.decisions.find((each) => each.seat === seat)
    if (!decision) return game

    const { actions, id: decisionId } = decision
    const purchase = alwaysBuys || game.seq % 3 === 0 ? actions.find(({ kind }) => kind === 'buy') : undefined
    const { kind, target } = purchase ?? actions.find(({ isDefault }) => isDefault)
    try {
      return await this.play(players[seat], { gameId: game.id, decisionId, action: { kind, target } })
    } catch (error) {
      // The clock may have answered first.
      if (error.code !== 'STALE_DECISION') throw error
      return read()
    }
  }

  async retry(person: Client, request: (person: Client) => Promise<unknown>) {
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
