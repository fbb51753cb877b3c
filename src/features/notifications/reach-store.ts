import { loader } from '../../infra/database/loader.js'

/** One row, which says whether a working channel or webhook would tell the user of a turn. */
export const readReach = loader<string, { reached: boolean }>(
  (sql, userIds) => sql`
    SELECT n, EXISTS (
      SELECT FROM channels WHERE user_id = wanted.id AND disabled_at IS NULL AND verified_at IS NOT NULL
        AND 'TURN' <> ALL (muted)
    ) OR EXISTS (
      SELECT FROM webhooks WHERE user_id = wanted.id AND disabled_at IS NULL
        AND (events = '{}' OR 'turn.due' = ANY (events))
    ) AS reached
    FROM unnest(${userIds}::uuid[]) WITH ORDINALITY AS wanted (id, n)`,
)
