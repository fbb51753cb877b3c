import type { TransactionSql } from 'postgres'
import { z } from 'zod'
import type { User } from '../../operations/caller.js'
import { required } from '../../rules/engine/state.js'
import type { Title } from '../../rules/engine/title.js'
import type { Games } from '../games/games.js'
import { newGame, startNewGames } from '../games/open-game.js'
import { newSeat } from '../games/seating.js'
import type { NewGame } from '../games/store/new-game.js'
import { installedTitle } from '../games/terms-input.js'
import { leagueFinished, notifyLeague, roundStarted } from './notices.js'
import { pairRound, type TableSize } from './pairing.js'
import { rankMembers } from './scoring.js'
import { type League, lockLeague, type Member, readMembers, readTables } from './store.js'

export const MIN_MEMBERS = 2

/**
 * A transaction that may open a round, and gives its games. A round opens whole or not at all, so a crash leaves
 * nothing to repair.
 */
export async function changeRound(
  games: Games,
  id: string,
  user: User | null,
  decide: (tx: TransactionSql, league: League) => Promise<readonly NewGame[]>,
): Promise<void> {
  // If the server was down, extend the old deadlines first, so that the new ones are not extended with them.
  await games.uptime.confirm()
  const opened = await games.db.sql.begin(async (tx) => {
    // Deleting an account locks its user and then its leagues. The same order here avoids a deadlock, and no
    // deleted account is seated.
    if (z.guid().safeParse(id).success)
      await tx`
        SELECT FROM users WHERE id = ANY (ARRAY(
          SELECT user_id FROM league_members WHERE league_id = ${id} UNION SELECT organiser_id FROM leagues WHERE id = ${id}
        )) ORDER BY id FOR KEY SHARE`
    return { games: await decide(tx, await lockLeague(tx, id, user)) }
  })
  for (const game of opened.games)
    games.pubsub.publish(game.id, ...game.seats.flatMap((seat) => seat.user?.id ?? []))
}

/** Who is seated in the next round. */
export function playersAmong(members: readonly Member[]): User[] {
  return members
    .filter(({ status, isSuspended }) => status === 'PLAYING' && !isSuspended)
    .map(({ user }) => user)
}

export async function openRound(
  games: Games,
  tx: TransactionSql,
  league: League,
  players: readonly User[],
): Promise<NewGame[]> {
  const { id: leagueId, rounds } = league
  const round = league.round + 1
  const title = installedTitle(games, league.terms.title)
  const byId = new Map(players.map((user) => [user.id, user]))
  const earlier = (await readTables(tx, leagueId)).map(({ userIds }) => userIds)
  const lineups = pairRound([...byId.keys()], tableSize(title, league), earlier, games.newSeed())
  const tables = lineups.map((lineup, table) =>
    newTable(
      games,
      title,
      { ...league, name: league.name && `${league.name} · ${round}.${table + 1}` },
      lineup.map((id) => required(byId.get(id), 'member')),
    ),
  )
  await startNewGames(games, tx, tables)

  const seats = tables.flatMap(({ id, seats }) =>
    seats.map(({ index, user }) => ({ id, index, userId: user?.id })),
  )
  await tx`
    INSERT INTO league_tables (game_id, league_id, round, number)
    SELECT id, ${leagueId}, ${round}, number FROM unnest(${tables.map(({ id }) => id)}::uuid[]) WITH ORDINALITY AS game (id, number)`
  await tx`
    INSERT INTO league_seats (game_id, seat, user_id)
    SELECT * FROM json_to_recordset(${JSON.stringify(seats)}::text::json) AS seat (id uuid, index int, "userId" uuid)`
  await tx`UPDATE leagues SET status = 'ACTIVE', round = ${round} WHERE id = ${leagueId}`

  const tableOf = new Map(seats.map(({ id, userId }) => [userId, id]))
  await notifyLeague(tx, league, [...byId.keys()], (userId) =>
    roundStarted(
      userId,
      { leagueId, userId, round, rounds, tableId: tableOf.get(userId) ?? null },
      games.clock(),
    ),
  )
  return tables
}

/** Nobody plays alone against the bots, unless the terms ask for it or the title has no room for another member. */
function tableSize({ seats }: Title, { terms: { seatCount, bots } }: League): TableSize {
  const wanted = seatCount - bots
  return { wanted, min: Math.max(seats.min - bots, Math.min(wanted, 2)), max: seats.max - bots }
}

function newTable(games: Games, title: Title, league: League, players: readonly User[]): NewGame {
  const terms = { ...league.terms, name: league.name, seatCount: players.length + league.terms.bots }
  return {
    ...newGame(games, title, terms, league.organiser),
    organiserId: league.organiser.id,
    leagueId: league.id,
    seats: players.map((user, index) => newSeat(title, terms, index, user)),
  }
}

export async function closeLeague(
  tx: TransactionSql,
  league: League,
  status: 'FINISHED' | 'CANCELLED',
  now: Date,
): Promise<void> {
  const { id: leagueId } = league
  await tx`UPDATE leagues SET status = ${status}, finished_at = ${now} WHERE id = ${leagueId}`
  await tx`UPDATE league_tables SET counted = true WHERE league_id = ${leagueId} AND NOT counted`
  const members = await readMembers(tx, leagueId)
  const standings = status === 'FINISHED' ? rankMembers(members, await readTables(tx, leagueId)) : []
  const told = members.filter((member) => member.status === 'PLAYING').map(({ user }) => user.id)
  await notifyLeague(tx, league, told, (userId) => {
    const { rank = null, points = null } = standings.find(({ user }) => user.id === userId) ?? {}
    return leagueFinished(userId, { leagueId, userId, status, rank, points }, now)
  })
}

/**
 * Copies the places of the tables that have ended from their last moves. A table's result is one value that is set
 * once, and standings are summed when they are read, so no retry or race can count it twice.
 */
export async function countResults(tx: TransactionSql, leagueId: string): Promise<void> {
  await tx`
    UPDATE league_tables SET counted = true, places = coalesce(places, (
      SELECT json_agg(standing->'place' ORDER BY (standing->>'seat')::int)
      FROM moves, jsonb_path_query(events::jsonb, '$[*] ? (@.type == "finished").standings[*]') AS standing
      WHERE moves.game_id = games.id AND moves.seq = games.seq))
    FROM games WHERE games.id = game_id AND league_tables.league_id = ${leagueId} AND NOT counted
      AND status IN ('FINISHED', 'ABANDONED')`
}

/** Counts the tables that have ended. After a round's last, it opens the next round or ends the league. */
export function advanceLeague(games: Games, id: string): Promise<void> {
  return changeRound(games, id, null, async (tx, league) => {
    await tx`UPDATE leagues SET due_at = NULL WHERE id = ${id}`
    await countResults(tx, id)
    const running = await tx`SELECT FROM league_tables WHERE league_id = ${id} AND NOT counted LIMIT 1`
    if (league.status !== 'ACTIVE' || running.count > 0) return []
    const players = playersAmong(await readMembers(tx, id))
    if (league.round < league.rounds && players.length >= MIN_MEMBERS)
      return openRound(games, tx, league, players)
    await closeLeague(tx, league, 'FINISHED', games.clock())
    return []
  })
}
