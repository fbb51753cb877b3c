import type { TransactionSql } from 'postgres'
import { rebuildAggregates } from '../../src/features/admin/aggregates/rebuild.js'
import { connectDatabase, type Database, type GameStatus } from '../../src/infra/database/database.js'
import { migrate } from '../../src/infra/database/migrate.js'
import { titles as installed } from '../../src/rules/titles/index.js'
import { playTemplates, type Template } from './templates.js'

export interface Population {
  /** How many to clone. The few templates come on top. */
  readonly games: number
  /** By default, all. */
  readonly titles?: readonly string[]
  /** Each status with its share, in per cent. */
  readonly mix?: Partial<Record<GameStatus, number>>
  /** The mean length of a running game. With it, people have the default orders and play as the standard bot does. */
  readonly moves?: number
}

const A_YEAR_OF_PLAY = { OPEN: 3, ACTIVE: 20, FINISHED: 70, ABANDONED: 7 }
const GAMES_TO_A_USER = 5
const MOVES_IN_A_COMMIT = 5
const MOVE_OF_CLONE = { game_id: 'clone', at: 'born + pace * seq' }
const TOKEN_PREFIX = 'mk_seeded_'
const NAMES =
  `Anna Boris Vera Gleb Daria Egor Zhanna Zakhar Irina Kirill Lidia Maxim Nina Oleg Polina Roman Sofia Timur
  Ulyana Fedor Анна Борис Вера Глеб Дарья Егор Жанна Захар Ирина Кирилл Лидия Максим Нина Олег Полина Роман Софья
  Тимур Ульяна Фёдор`.split(/\s+/)

/** The token of a seeded user. */
export function tokenOf(userId: string): string {
  return TOKEN_PREFIX + userId
}

/** Migrates an empty database, and seeds it. */
export async function seedDatabase(url: string, population: Population): Promise<void> {
  const db = connectDatabase(url)
  await migrate(db.sql)
  await seedGames(db, population)
  await db.close()
}

/**
 * Fills a migrated, empty database with clones of really played games, so that each loads and can be played on.
 * No deadline is near. It takes a superuser, who may skip the checks of foreign keys.
 */
export async function seedGames(db: Database, population: Population): Promise<void> {
  const { games, titles = installed.map(({ id }) => id), mix = A_YEAR_OF_PLAY, moves } = population
  const templates = await playTemplates(db, titles, Object.keys(mix) as GameStatus[], moves)
  const users = Math.ceil(games / GAMES_TO_A_USER)
  await db.sql.begin(async (tx) => {
    await tx`SET LOCAL session_replication_role = replica`
    await tx`SET LOCAL work_mem = '256MB'`
    await tx`SELECT setseed(0.5)`
    await addUsers(tx, users)
    await planClones(tx, games, users, templates, mix)
    await cloneGames(tx)
    if (moves) await cloneLongLogs(tx)
    else await cloneRows(tx, 'moves', 'game_id', 'born + pace * seq', MOVE_OF_CLONE)
    // The time that this took is no outage.
    await tx`DELETE FROM heartbeat`
  })
  await db.sql`VACUUM ANALYZE`
  await rebuildAggregates(db.sql, new Date())
  await db.sql`VACUUM ANALYZE running_totals, day_counts, game_counts`
}

/** User n has the id `md5('user' || n)`, and a name such as "Vera 3f9a1c". */
async function addUsers(tx: TransactionSql, count: number): Promise<void> {
  await tx`
    INSERT INTO users (id, name, name_key, created_at)
    SELECT md5('user' || n)::uuid, names[1 + n % ${NAMES.length}] || tag, keys[1 + n % ${NAMES.length}] || tag,
           now() - interval '365 days' * (1 - n::float8 / ${count})
    FROM generate_series(0, ${count - 1}::int) AS n, concat(' ', left(md5('name' || n), 8)) AS tag,
         string_to_array(${NAMES.join()}, ',') AS names, string_to_array(${NAMES.join().toLowerCase()}, ',') AS keys`
  await tx`
    INSERT INTO tokens (hash, user_id, created_at)
    SELECT encode(sha256(convert_to(${TOKEN_PREFIX}::text || id, 'UTF8')), 'hex'), id, created_at FROM users`
}

/** Draws each clone's template, people, age and pace. Games that wait or run are the recent ones. */
async function planClones(
  tx: TransactionSql,
  count: number,
  users: number,
  templates: readonly Template[],
  mix: NonNullable<Population['mix']>,
): Promise<void> {
  const lots = templates.flatMap(({ id, status }) => Array<string>(mix[status] ?? 0).fill(id))
  await tx`CREATE TEMPORARY TABLE clones (clone uuid, template uuid, people uuid[], born timestamptz, pace interval) ON COMMIT DROP`
  await tx`
    WITH drawn AS MATERIALIZED (
      SELECT n, floor(random() * ${lots.length})::int + 1 AS lot, floor(random() * ${users})::int AS host,
             random() AS age, interval '10 seconds' * 2 ^ (random() * 11) AS pace
      FROM generate_series(1, ${count}::int) AS n
    )
    INSERT INTO clones
    SELECT md5('game' || n)::uuid, id,
           ARRAY(SELECT md5('user' || (host + seat) % ${users})::uuid FROM generate_series(0, seat_count - 1) AS seat),
           now() - pace * (seq + 1) - age * interval '1 day' * CASE status WHEN 'OPEN' THEN 10 WHEN 'ACTIVE' THEN 60 ELSE 365 END,
           pace
    FROM drawn JOIN unnest(${lots}::uuid[]) WITH ORDINALITY AS lots (id, lot) USING (lot) JOIN games USING (id)`
  await tx`ANALYZE clones`
}

async function cloneGames(tx: TransactionSql): Promise<void> {
  const ofClone = { game_id: 'clone' }
  await cloneRows(tx, 'games', 'id', 'born', {
    id: 'clone',
    invite: `left(md5('invite' || clone), 20)`,
    creator_id: 'people[1]',
    visibility: `CASE WHEN random() < 0.4 THEN 'PUBLIC' ELSE 'PRIVATE' END::visibility`,
    clock: `json_build_object('decisionSeconds', 43200 * (1 + floor(random() * 6)::int), 'bank', null, 'vacations', true)`,
    counted_as: 'status',
    created_at: 'born',
    started_at: 'CASE WHEN started_at IS NOT NULL THEN born + pace END',
    finished_at: 'CASE WHEN finished_at IS NOT NULL THEN born + pace * seq END',
    due_at: `CASE WHEN status <> 'FINISHED' THEN due_at END`,
  })
  await cloneRows(tx, 'seats', 'game_id', 'born', {
    ...ofClone,
    user_id: 'CASE WHEN user_id IS NOT NULL THEN people[index + 1] END',
  })
  await cloneRows(tx, 'snapshots', 'game_id', 'born', ofClone)
  await cloneRows(tx, 'decisions', 'game_id', 'born', {
    ...ofClone,
    deadline: 'deadline + pace',
    due_at: 'due_at + pace',
  })
}

/** Too many rows to sort or to index one by one. Each commit's moves lie together, and far from the game's others. */
async function cloneLongLogs(tx: TransactionSql): Promise<void> {
  await tx`SET LOCAL maintenance_work_mem = '2GB'`
  await tx`CREATE TEMPORARY TABLE played ON COMMIT DROP AS SELECT * FROM moves`
  await tx`ANALYZE played`
  await tx`ALTER TABLE moves DROP CONSTRAINT moves_pkey`
  await tx`DROP INDEX moves_at_idx`
  const { columns } = await tx`SELECT * FROM moves LIMIT 0`
  const values = columns.map(({ name }) => MOVE_OF_CLONE[name] ?? `"${name}"`)
  const [{ last }] = await tx`SELECT max(seq) AS last FROM played`
  for (let first = 1; first <= last; first += MOVES_IN_A_COMMIT) {
    await tx.unsafe(`
      INSERT INTO moves SELECT ${values.join()} FROM clones JOIN played ON game_id = template
      WHERE seq >= ${first} AND seq < ${first + MOVES_IN_A_COMMIT}`)
  }
  await tx`ALTER TABLE moves ADD PRIMARY KEY (game_id, seq)`
  await tx`CREATE INDEX moves_at_idx ON moves (at)`
}

/** Copies a template's rows for each of its clones, in the order in which time would have stored them. */
async function cloneRows(
  tx: TransactionSql,
  table: string,
  key: string,
  order: string,
  changed: Record<string, string>,
): Promise<void> {
  const { columns } = await tx`SELECT * FROM ${tx(table)} LIMIT 0`
  const values = columns.map(({ name }) => changed[name] ?? `"${name}"`)
  await tx.unsafe(`
    INSERT INTO ${table} SELECT ${values.join()} FROM clones JOIN ${table} ON ${key} = template ORDER BY ${order}`)
}
