import { expect, it } from 'vitest'
import { ROWS, withDeals } from '../../bench/pace-table.js'

const GAMES = 3
const rowOf = (name) => ROWS.find((row) => row.name === name)
const missed = (row) => withDeals(row, GAMES).map(({ isMissed }) => isMissed)

it.each(['Manager, Odessa', 'Cosmos 2000'])(
  'people who haggle finish %s in a week, with deals done',
  (name) => {
    expect(missed(rowOf(name))).toEqual([false, false])
  },
)

it('the target is missed by a game that is too slow, and by one with too few deals', () => {
  const row = rowOf('Cosmos 2000')
  expect(missed({ ...row, options: { circles: 30 } })).toEqual([true, false])
  expect(missed({ ...row, options: { circles: 1 } })).toEqual([false, true])
})
