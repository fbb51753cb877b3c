// Times the dashboard's queries over a year of made-up games. DATABASE_URL must name an empty database.
import { countMoves } from '../src/admin/move-counts.js'
import { readDays, readTimeToMove } from '../src/admin/queries/activity.js'
import { countGames, findGames } from '../src/admin/queries/games.js'
import { readQueues } from '../src/admin/queries/queues.js'
import { readLengths, readWinsByOrder } from '../src/admin/queries/results.js'
import { findUsers } from '../src/admin/queries/users.js'
import { wireServices } from '../src/cli/services.js'
import { readSettings } from '../src/cli/settings.js'
import { connectDatabase } from '../src/store/database.js'
import { migrate } from '../src/store/migrate.js'

const GAMES = 100_000
const USERS = 20_000
const MOVES_IN_A_GAME = 10

const settings = readSettings()
if (!settings.databaseUrl) throw new Error('Set DATABASE_URL to an empty database.')
const db = connectDatabase(settings.databaseUrl)
const { sql } = db
if ((await sql`SELECT FROM pg_tables WHERE schemaname = 'public'`).length > 0) {
  throw new Error('The database is not empty.')
}
await migrate(sql)
const { games } = wireServices(db, settings)

const titleIds = games.titles.map(({ id }) => id).join()
await sql.unsafe(`
  SET session_replication_role = replica;
  INSERT INTO users (id, name, name_key, created_at)
  SELECT md5('u' || n)::uuid, 'Player ' || n, 'player ' || n, now() - interval '1 year' * n / ${USERS}
  FROM generate_series(0, ${USERS - 1}) AS n;

  INSERT INTO games (id, title, options, seat_count, bots, clock, preset, visibility, invite, seed, creator_id, status, seq,
                     created_at, started_at, finished_at)
  SELECT md5('g' || n)::uuid, ('{${titleIds}}'::text[])[1 + n % 6], '{}', 2, 0, '{}', 'MANUAL', 'PRIVATE', n, md5('s' || n),
         md5('u' || n % ${USERS})::uuid, CASE WHEN n % 11 = 0 THEN 'ACTIVE' ELSE 'FINISHED' END::game_status,
         ${MOVES_IN_A_GAME}, at, at, CASE WHEN n % 11 > 0 THEN at + interval '1 day' END
  FROM generate_series(1, ${GAMES}) AS n, LATERAL (SELECT now() - interval '1 day' - interval '1 year' * n / ${GAMES} AS at) AS t;

  INSERT INTO seats (game_id, index, user_id, orders, memory, expiries, unattended_turns, counted_round)
  SELECT id, seat, md5('u' || (invite::int + seat) % ${USERS})::uuid, '{}', '{}', 0, 0, 0
  FROM games, generate_series(0, 1) AS seat;

  INSERT INTO decisions (game_id, seat, asked_at, for_offer, seconds, runs_from, deadline, announced, due_at)
  SELECT id, 0, seq, false, 3600, now(), now() + interval '1 hour', true, now() + interval '1 hour'
  FROM games WHERE status = 'ACTIVE';

  INSERT INTO moves (game_id, seq, at, rules, seat, source, answers, events, agenda_version, agenda)
  SELECT id, n, created_at + interval '2 hours' * (n + random()), 1, 0, 'PLAYER', nullif(n - 1, 0),
         CASE n WHEN 1 THEN '[{"type": "ordered", "order": [1, 0]}]'
                WHEN seq THEN '[{"type": "finished", "standings": [{"seat": 0, "place": 1}, {"seat": 1, "place": 2}]}]'
                ELSE '[]' END::json, 1, '{}'
  FROM games, generate_series(1, ${MOVES_IN_A_GAME}) AS n ORDER BY 3;
  RESET session_replication_role`)
await sql`VACUUM ANALYZE`
await countMoves(sql, games.clock())

const QUERIES = {
  gameCounts: () => countGames(games),
  activity: () => readDays(games, {}),
  'activity, a year': () => readDays(games, { days: 366 }),
  timeToMove: () => readTimeToMove(games, {}),
  gameLengths: () => readLengths(games, {}),
  winsByOrder: () => readWinsByOrder(games, {}),
  games: () => findGames(games, {}),
  'games, by name': () => findGames(games, { search: 'er 1234' }),
  'games, overdue': () => findGames(games, { trouble: 'OVERDUE' }),
  'users, by name': () => findUsers(db, { search: 'er 1234' }),
  queues: () => readQueues(games),
  "the worker's count": () => countMoves(sql, games.clock()),
}

for (const [name, query] of Object.entries(QUERIES)) {
  const times = []
  for (let run = 0; run < 7; run++) {
    const start = performance.now()
    await query()
    times.push(performance.now() - start)
  }
  console.log(
    `${name.padEnd(20)} ${times
      .sort((a, b) => a - b)[3]
      .toFixed(0)
      .padStart(5)} ms`,
  )
}
await db.close()
