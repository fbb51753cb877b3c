import { MAX_CLAIMED } from '../../infra/queue/claims.js'
import type { PeriodicJob } from '../../infra/queue/definitions.js'
import type { Services } from '../../operations/services.js'

/** Deletes the grants whose code or refresh token has expired, and with them their access tokens. */
export const expiredGrants: PeriodicJob<Services> = {
  kind: 'periodic',
  name: 'expired-grants',
  everySeconds: 3600,
  optional: true,
  async run({ db: { sql }, clock }) {
    const { count } = await sql`
      DELETE FROM grants WHERE id = ANY (ARRAY(
        SELECT id FROM grants WHERE expires_at <= ${clock()} LIMIT ${MAX_CLAIMED} FOR UPDATE SKIP LOCKED))`
    return count
  },
}
