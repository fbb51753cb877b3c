/*
 * Work waits in rows that have a `due_at`. Claiming a row postpones that time, so if the job is lost, the row
 * falls due again. There is no cursor, because one would skip a row that commits late.
 */

/** How many rows one claim takes. */
export const MAX_CLAIMED = 200
export const CLAIM_SECONDS = 15
