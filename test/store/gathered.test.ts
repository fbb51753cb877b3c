import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import type { Sql } from '../../src/store/connect.js'
import { gathered } from '../../src/store/gathered.js'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

it('calls wait for the statement under way and then go together, but not for one that has stalled', async () => {
  const sql = {} as Sql
  const sent: string[][] = []
  const shout = gathered(
    async (_, words: readonly string[]) => {
      sent.push([...words])
      if (words.includes('stuck')) await new Promise(() => undefined)
      return words.map((word) => word.toUpperCase())
    },
    { largest: 10, atOnce: 1 },
  )

  const replies = []
  for (const word of ['stuck', 'a', 'b']) {
    replies.push(shout(sql, word))
    await vi.advanceTimersByTimeAsync(100)
  }
  expect(sent).toEqual([['stuck']])
  await vi.advanceTimersByTimeAsync(1_000)
  expect(sent).toEqual([['stuck'], ['a', 'b']])
  expect(await Promise.all(replies.slice(1))).toEqual(['A', 'B'])
})
