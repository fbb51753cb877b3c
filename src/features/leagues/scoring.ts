import { required, type Seat } from '../../rules/engine/state.js'

const POINTS_FOR_A_WIN = 100
/** Sums are kept in whole parts of a win, so that equal scores are equal exactly. It serves tables of up to 11. */
const PARTS = 5_040

/** A table as the standings see it. */
export interface TableResult {
  /** The members by seat. Bots take the seats after them. */
  readonly userIds: readonly string[]
  /** Every seat's place, bots included. Null if there is no ranking, or none yet. */
  readonly places: readonly number[] | null
}

export interface Score {
  readonly rank: number
  readonly points: number
  readonly played: number
  readonly wins: number
  readonly opposition: number
}

/** The share of the other seats that this one finished ahead of, with a tie as half. Its mean is a half at any table. */
function partsFor(places: readonly number[], seat: Seat): number {
  const own = required(places[seat], 'place')
  const beaten = places.filter((place) => place > own).length
  const tied = places.filter((place) => place === own).length - 1
  return ((2 * beaten + tied) * PARTS) / (2 * (places.length - 1))
}

function toPoints(parts: number): number {
  return Math.round((parts / PARTS) * POINTS_FOR_A_WIN * 100) / 100
}

export function pointsFor(places: readonly number[], seat: Seat): number {
  return toPoints(partsFor(places, seat))
}

/** Ranks by points, then wins, then opposition. Members who are equal in all three share a rank, and keep their order. */
export function rankMembers<Member extends { readonly user: { readonly id: string } }>(
  members: readonly Member[],
  tables: readonly TableResult[],
): (Member & Score)[] {
  const totals = members.map((member) => ({ member, parts: 0, played: 0, wins: 0, opposition: 0 }))
  const byId = new Map(totals.map((total) => [total.member.user.id, total]))
  const ranked = tables.flatMap(({ userIds, places }) =>
    places ? [{ places, seated: userIds.map((id) => required(byId.get(id), 'member')) }] : [],
  )
  for (const { places, seated } of ranked) {
    for (const [seat, total] of seated.entries()) {
      total.parts += partsFor(places, seat)
      total.played++
      if (places[seat] === 1) total.wins++
    }
  }
  for (const { seated } of ranked.filter((table) => table.seated.length > 1)) {
    const all = seated.reduce((sum, { parts }) => sum + parts, 0)
    for (const total of seated) total.opposition += ((all - total.parts) * PARTS) / (seated.length - 1)
  }

  type Total = (typeof totals)[number]
  const behind = (a: Total, b: Total): number =>
    b.parts - a.parts || b.wins - a.wins || b.opposition - a.opposition
  const sorted = totals.toSorted(behind)
  return sorted.map((total) => ({
    ...total.member,
    rank: 1 + sorted.findIndex((other) => behind(total, other) === 0),
    points: toPoints(total.parts),
    played: total.played,
    wins: total.wins,
    opposition: toPoints(total.opposition / PARTS),
  }))
}
