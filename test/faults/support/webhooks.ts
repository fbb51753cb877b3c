import { upTo } from '../../support/live.js'

export const EVENTS = [
  ...['move.made', 'game.started', 'game.finished', 'turn.due', 'turn.expired'],
  ...['deal.proposed', 'deal.agreed', 'deal.done', 'deal.lapsed', 'league.round_started', 'league.finished'],
]

/** `number` is a game's move or a league's round. */
const factOf = (type: string, subjectId: string, userId: string, number = 0) =>
  `${type} ${subjectId} ${number} to ${userId}`

/** What the body of a webhook or a feed entry tells its recipient. */
export function factIn(body: string, userId: string) {
  const { type, data } = JSON.parse(body)
  if (data.dealId) return factOf(type, data.dealId, userId)
  return factOf(type, data.leagueId ?? data.gameId, userId, data.round ?? data.seq)
}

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

  /** A deal's two moves give a question a new id, and it is not announced again. */
  const openedAt = (seq: number) => (log[seq - 1].action?.kind === 'accept' ? openedAt(seq - 2) : seq)

  // A decision that a person or a timeout answered must have been announced. After a seat's own move, it may be an
  // earlier decision that is still open.
  const waited = [
    ...log.filter(({ source, answers }) => source === 'PLAYER' && answers !== null),
    ...expiries,
  ]
    .map((move) => ({ ...move, answers: openedAt(move.answers) }))
    .filter(({ seat, answers }) => {
      const opening = log[answers - 1]
      return opening.seat !== seat || opening.action?.kind === 'roll'
    })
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

export function dueOfDeal({ id, seller, buyer }): string[][] {
  const to = (person, type: string) => [factOf(type, id, person.user.id)]
  return [
    to(buyer, 'deal.proposed'),
    to(seller, 'deal.agreed'),
    to(buyer, 'deal.done'),
    to(seller, 'deal.done'),
  ]
}

export function dueOfLeague({ id, organiser, members, tables }): string[][] {
  return [organiser, ...members].flatMap(({ user }) => [
    ...upTo(tables.at(-1).round).map((round) => [factOf('league.round_started', id, user.id, round)]),
    [factOf('league.finished', id, user.id)],
  ])
}

/** The `webhook-id`s under which each fact has come. */
export function arrivedWebhooks(received) {
  const arrived = new Map<string, Set<string>>()
  for (const { path, headers, body } of received) {
    const fact = factIn(body, path.slice(1))
    arrived.set(fact, (arrived.get(fact) ?? new Set()).add(headers['webhook-id']))
  }
  return arrived
}
