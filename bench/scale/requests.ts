const GAMES = `nodes { id title { id } status seatCount createdAt awaitsMe myDeadline seats { user { name } } }`
const ADMIN_GAMES = 'nodes { id title status seq failures seats { user { name } deadline standIn } }'
const ADMIN_USERS = 'nodes { id name createdAt suspendedAt }'

export const MY_GAMES: Record<string, string> = {
  'my games': `{ myGames { ${GAMES} } }`,
  'my games, awaiting me': `{ myGames(awaitingMe: true) { ${GAMES} } }`,
}

const lobby = (filter: string): string => `{ publicGames(first: 20, ${filter}) { ${GAMES} } }`

export const LOBBY: Record<string, string> = {
  lobby: lobby(''),
  'lobby, by title': lobby('title: COSMOS, status: ACTIVE'),
  'lobby, by seats, bots and clock': lobby('seats: 2, withBots: false, minDecisionSeconds: 86400'),
  'lobby, no match': lobby('maxDecisionSeconds: 60'),
  'lobby, running, no match': lobby('status: ACTIVE, seats: 6'),
  'lobby, finished, no match': lobby('status: FINISHED, seats: 2, withBots: true'),
  leaderboard: '{ leaderboard(title: MANAGER) { nodes { rank score user { name } } } }',
}

const STATISTICS = {
  activity: 'date moves playerMoves newPlayers finishedGames',
  timeToMove: 'title moves medianSeconds p90Seconds',
  gameLengths: 'title games medianMoves p90Moves medianSeconds p90Seconds',
  winsByOrder: 'title seatCount games wins',
}

/** What is typed into a search, from a part of most names to a part of none. */
const SEARCHES = {
  'a letter': 'a',
  'a name of 1 in 40': 'boris',
  'a name of 1 in 107': 'na 1',
  'a name of 1 in 640': 'boris 1',
  'one whole name': 'Boris 836db9ec',
  'no match': 'nobody',
  'no match, two letters': 'qq',
}

const games = (filter: string): string => `games(first: 20, ${filter}) { ${ADMIN_GAMES} }`
const users = (filter: string): string => `users(first: 20, ${filter}) { ${ADMIN_USERS} }`

/** The fields of `Query.admin`. */
export function dashboard(userId: string): [name: string, field: string][] {
  return [
    ['gameCounts', 'gameCounts { title status count }'],
    ...Object.entries(STATISTICS).flatMap(([name, fields]): [string, string][] => [
      [name, `${name} { ${fields} }`],
      [`${name}, a year`, `${name}(days: 366) { ${fields} }`],
    ]),
    ['games', games('')],
    ['games, by title', games('title: EMPIRE')],
    ['games, by status', games('status: ABANDONED')],
    ['games, by title and status', games('title: EMPIRE, status: OPEN')],
    ['games, overdue', games('trouble: OVERDUE')],
    ['games, broken', games('trouble: BROKEN')],
    ["games, by a player's id", games(`search: "${userId}"`)],
    ['users', users('')],
    ['users, suspended', users('suspended: true')],
    ...Object.entries(SEARCHES).flatMap(([name, text]): [string, string][] => [
      [`games, search: ${name}`, games(`search: "${text}"`)],
      [`users, search: ${name}`, users(`search: "${text}"`)],
    ]),
    ['queues', 'queues { name due scheduled lagSeconds }'],
    ['failingEndpoints', 'failingEndpoints { nodes { id kind address owner { name } undelivered } }'],
    ['auditLog', 'auditLog { nodes { at action subject admin { name } } }'],
  ]
}
