import type { LiveGameFragment } from '../generated/graphql'

/** Whether a seat is still in a running game. */
export function isInPlay({ status, seats }: LiveGameFragment, seat: number | null): boolean {
  return status === 'ACTIVE' && seat !== null && seats[seat]?.eliminated === false
}
