import { upTo } from '../../support/live.js'

const factOf = (type: string, gameId: string, userId: string, seq: number) =>
  `${type} ${gameId} ${seq} to ${userId}`

/** One move for each deadline that fired. The defaults that one deadline brings are made at the same moment. */
export function expiriesIn(log) {
  const timeouts = log.filter(({ source }) => source === 'TIMEOUT')
  return timeouts.filter(
    (move) => move === timeouts.find(({ seat, at }) => seat === move.seat && +at === +move.at),
  )
}

/** What a game's players must be told, worked out from its log alone. Each entry lists the facts that would do. */
export function dueWebhooks({ id, players, record, log }): string[][] {
  const toSeat = (type: string, seat: number, seq: number) => factOf(type, id, players[seat].user.id, seq)
  const toTable = (type: string, seq: number) => players.map((_, seat) => [toSeat(type, seat, seq)])
  const expiries = expiriesIn(log)

  // A decision that a person or a timeout answered must have been announced. After a seat's own move, it may be an
  // earlier decision that is still open.
  const waited = [...log.filter(({ source }) => source === 'PLAYER'), ...expiries].filter(
    ({ seat, answers }) => {
      const opening = log[answers - 1]
      return opening.seat !== seat || opening.action?.kind === 'roll'
    },
  )
  return [
    ...toTable('game.started', 1),
    ...log.flatMap(({ seq }) => toTable('move.made', seq)),
    ...(record.status === 'ACTIVE' ? [] : toTable('game.finished', log.length)),
    ...expiries.map(({ seat, seq }) => [toSeat('turn.expired', seat, seq)]),
    // The webhook names the last move of the commit that opened the decision, and the log does not mark commits.
    ...waited.map(({ seat, seq, answers }) =>
      upTo(seq - answers).map((back) => toSeat('turn.due', seat, seq - back)),
    ),
  ]
}

/** The `webhook-id`s under which each fact has come. */
export function arrivedWebhooks(received) {
  const arrived = new Map<string, Set<string>>()
  for (const { path, headers, body } of received) {
    const { type, data } = JSON.parse(body)
    const fact = factOf(type, data.gameId, path.slice(1), data.seq)
    arrived.set(fact, (arrived.get(fact) ?? new Set()).add(headers['webhook-id']))
  }
  return arrived
}
