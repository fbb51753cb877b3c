import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import type { Sql } from '../../../src/infra/database/connect.js'
import { batchQueue } from '../../../src/infra/database/batch-queue.js'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

it('calls wait for the statement under way and then go together, but not for one that has stalled', async () => {
  const sql = {} as Sql
  const sent: string[][] = []
  const shout = batchQueue(
    async (_, words: readonly string[]) => {
      sent.push([...words])
      if (words.includes('stuck')) await new Promise(() => undefined)
      return words.map((word) => word.toUpperCase())
    },
    { maxSize: 10, concurrency: 1 },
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

it('callers who come back at once fall into two even groups, and none is overtaken', async () => {
  const sql = {} as Sql
  const sent: number[][] = []
  const double = batchQueue(
    async (_, numbers: readonly number[]) => {
      sent.push([...numbers])
      await new Promise((resolve) => setTimeout(resolve, 10))
      return numbers.map((number) => 2 * number)
    },
    { maxSize: 100, concurrency: 1 },
  )
  let asked = 0
  const keepCalling = async () => {
    while (asked < 40) {
      const number = asked++
      expect(await double(sql, number)).toBe(2 * number)
    }
  }

  const first = keepCalling()
  await vi.advanceTimersByTimeAsync(1)
  await Promise.all([first, ...Array.from({ length: 9 }, keepCalling), vi.advanceTimersByTimeAsync(500)])
  expect(sent.slice(0, 5).map(({ length }) => length)).toEqual([1, 5, 5, 5, 5])
  expect(sent.flat()).toEqual(Array.from({ length: 40 }, (_, index) => index))
})

it('a statement that fails, fails its own calls and no later one', async () => {
  const sql = {} as Sql
  const serve = vi.fn().mockRejectedValueOnce(new Error('lost')).mockResolvedValue(['done'])
  const call = batchQueue(serve, { maxSize: 2, concurrency: 1 })

  const replies = Promise.allSettled(['a', 'b', 'c'].map((word) => call(sql, word)))
  await vi.advanceTimersByTimeAsync(1)
  expect(await replies).toMatchObject([{ status: 'rejected' }, { status: 'rejected' }, { value: 'done' }])
})
