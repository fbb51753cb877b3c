import { expect, it } from 'vitest'
import { type Lineup, pairRound, tableSizes } from '../../../src/features/leagues/pairing.js'
import { pointsFor, rankMembers } from '../../../src/features/leagues/scoring.js'

function season(count: number, wanted: number, rounds: number) {
  const members = Array.from({ length: count }, (_, index) => `m${index}`)
  const tables: Lineup[] = []
  for (let round = 0; round < rounds; round++) {
    const next = pairRound(members, { wanted, min: 2, max: 6 }, tables, `seed ${round}`)
    expect(next.flat().sort()).toEqual(members.toSorted())
    tables.push(...next)
  }
  const pairs = tables.flatMap((table) =>
    table.flatMap((a) => table.filter((b) => a < b).map((b) => `${a} ${b}`)),
  )
  const positions = members.map((member) =>
    tables.map((table) => table.indexOf(member)).filter((index) => index >= 0),
  )
  return { repeats: pairs.length - new Set(pairs).size, positions }
}

it('tables hold everyone, differ in size by at most one, and keep to the range of seats', () => {
  for (let members = 2; members <= 200; members++) {
    for (let wanted = 2; wanted <= 6; wanted++) {
      const sizes = tableSizes(members, { wanted, min: 2, max: 6 })
      const [least, most] = [Math.min(...sizes), Math.max(...sizes)]
      const isSound = least >= 2 && most <= Math.max(wanted, 3) && most - least <= 1
      expect([isSound, sizes.reduce((a, b) => a + b)], `${members} at ${wanted}`).toEqual([true, members])
    }
  }
  expect(tableSizes(3, { wanted: 2, min: 2, max: 2 })).toEqual([2, 1])
})

it.each([
  [4, 2, 3],
  [9, 3, 4],
  [16, 4, 5],
  [37, 4, 6],
  [200, 6, 10],
])('%i members at tables of %i meet nobody twice in %i rounds', (members, wanted, rounds) => {
  expect(season(members, wanted, rounds).repeats).toBe(0)
})

it('repeats no more meetings than it must', () => {
  // Each new table of four takes two from each old one, at best.
  expect(season(8, 4, 2).repeats).toBe(4)
})

it('gives each member of a lone table every position in turn', () => {
  for (const size of [2, 3, 4, 5, 6])
    for (const own of season(size, size, size).positions) expect(new Set(own).size).toBe(size)
})

it('leaves nobody in a large league at one end of the order', () => {
  const means = season(200, 4, 8).positions.map((own) => own.reduce((a, b) => a + b) / own.length)
  expect(Math.max(...means.map((mean) => Math.abs(mean - 1.5)))).toBeLessThanOrEqual(0.5)
})

it('a table of any size gives 50 points a seat, and tied seats share theirs', () => {
  const points = (places: number[]) => places.map((_, seat) => pointsFor(places, seat))
  expect(points([2, 1])).toEqual([0, 100])
  expect(points([1, 2, 3, 4])).toEqual([100, 66.67, 33.33, 0])
  expect(points([1, 1, 3, 4, 4])).toEqual([87.5, 87.5, 50, 12.5, 12.5])
})

it('ranks by points, then wins, then opposition, and else shares the rank', () => {
  const table = (ids: string) => ({ userIds: [...ids], places: [...ids].map((_, seat) => seat + 1) })
  const members = [...'zyabcde'].map((id) => ({ user: { id } }))
  // All of a, b and d have 100. Only b has no win, and a has met the stronger rivals.
  const tables = [table('abc'), table('cbe'), table('de'), { userIds: ['z', 'y'], places: null }]
  const ranks = rankMembers(members, tables).map(({ user, rank, played }) => `${rank} ${user.id} ${played}`)
  expect(ranks).toEqual(['1 c 2', '2 a 1', '3 d 1', '4 b 2', '5 e 2', '6 z 0', '6 y 0'])
})
