import type { Sql } from '../../src/infra/database/connect.js'

/** Failing endpoints and stuck games. Their number is just over a page, whatever the size of the database. */
const IN_TROUBLE = 25

/** Adds the rows that grow beside the games: ratings, endpoints, past deliveries, an audit log, and a few failures. */
export async function seedSideTables(sql: Sql): Promise<void> {
  await sql`
    INSERT INTO ratings (user_id, title, mu, sigma, score, games, wins)
    SELECT user_id, title, 25, 5, random() * 20, count(*), 0 FROM seats JOIN games ON id = game_id
    WHERE status = 'FINISHED' AND bots = 0 GROUP BY 1, 2`
  await sql`
    INSERT INTO webhooks (id, user_id, url, secret, events, created_at, failing_since)
    SELECT id, id, 'https://bot.invalid/', '', '{game.finished}', created_at, CASE WHEN random() < 0.1 THEN created_at END
    FROM users WHERE random() < 0.1`
  await sql`
    INSERT INTO channels (id, user_id, kind, address, secret, created_at, failing_since)
    SELECT gen_random_uuid(), id, 'MAIL', id || '@mail.invalid', '', created_at, CASE WHEN random() < 0.02 THEN created_at END
    FROM users WHERE random() < 0.5`
  await sql`
    INSERT INTO deliveries (id, webhook_id, type, body, created_at, delivered_at)
    SELECT gen_random_uuid(), id, 'game.finished', '{}', now(), CASE WHEN failing_since IS NULL THEN now() END
    FROM webhooks, generate_series(1, 10)`
  await sql`
    INSERT INTO audit_log (id, at, via, action, subject, completed)
    SELECT id, finished_at, 'adminToken', 'endGame', id, true FROM games WHERE status = 'ABANDONED' ORDER BY finished_at`

  await sql`UPDATE users SET suspended_at = now() WHERE id IN (SELECT id FROM users ORDER BY id LIMIT ${IN_TROUBLE})`
  await sql`
    UPDATE decisions SET deadline = now() - interval '1 hour', due_at = now() + interval '1 hour', failures = 8
    WHERE game_id IN (SELECT DISTINCT game_id FROM decisions ORDER BY 1 LIMIT ${IN_TROUBLE})`
  await sql`VACUUM ANALYZE ratings, webhooks, channels, deliveries, audit_log, users, decisions`
}
