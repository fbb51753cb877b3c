import type { Client } from '../../support/client.js'

/*
 * The figures that the baseline's generator records and its test compares. These queries must stay valid in every
 * release.
 */

const GAME = `id status seq circle ending startedAt finishedAt pausedUntil rematchOf title { id }
  fairness { commitment salts }
  seats { index name isBot standIn cash netWorth position laps eliminated place awayUntil }
  decisions { id seat kind cell sum deadline }
  myOrders { preset maxTurns }
  chat(first: 20) { nodes { number seq text author { name } } }`

/** A game as one of its players sees it. Deadlines move with an outage, so the time left stands for them. */
export async function figuresOf(player: Client, id: string, now: Date) {
  const { decisions, ...game } = await player.game(id, GAME)
  const secondsLeft = (seat: number, deadline: string) => {
    const stops = [game.pausedUntil, game.seats[seat].awayUntil].map((end) => Date.parse(end) || 0)
    return (Date.parse(deadline) - Math.max(now.getTime(), ...stops)) / 1000
  }
  return {
    ...game,
    pausedUntil: undefined,
    seats: game.seats.map((seat) => ({ ...seat, awayUntil: undefined })),
    decisions: decisions.map(({ deadline, ...decision }) => ({
      ...decision,
      secondsLeft: secondsLeft(decision.seat, deadline),
    })),
  }
}

export function accountOf(player: Client) {
  return player.ask('{ me { id name ratings { title mu sigma score games wins } } }')
}
