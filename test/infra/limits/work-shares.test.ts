import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { WorkShares } from '../../../src/infra/limits/work-shares.js'
import { Budget } from '../../../src/operations/budget.js'

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }))
afterEach(() => void vi.useRealTimers())

/** The share of one of two senders, after this much work in short pieces. */
function busyShare(units: number, shares = new WorkShares(true)) {
  shares.of('other')
  const share = shares.of('busy')
  for (let done = 0; done < units; done += 1_000) share.add(1_000)
  return { shares, share }
}

it('a sender that is ahead of its share waits until it is not, and nobody else waits', async () => {
  expect(busyShare(5_000).share.admission()).toBeUndefined()
  const { shares, share } = busyShare(55_000)
  expect(shares.of('other').admission()).toBeUndefined()
  vi.advanceTimersByTime(99)
  const order = []
  const waits = [
    share.admission().then(() => order.push('new')),
    share.turn().then(() => order.push('begun')),
  ]
  vi.advanceTimersByTime(2)
  await Promise.all(waits)
  expect(order).toEqual(['begun', 'new'])
})

it("a new request does not wait for its sender's large ones to end, unless there are 20", async () => {
  for (const [largeRequests, waitsForSome] of [
    [19, false],
    [20, true],
  ] as const) {
    const { share } = busyShare(6_000)
    const order = []
    const requests = Array.from({ length: largeRequests }, () => ({}))
    const waits = requests.flatMap((request) =>
      [1, 2].map(() => share.turn(request).then(() => order.push('large'))),
    )
    waits.push(share.admission().then(() => order.push('new')))
    vi.advanceTimersByTime(10)
    await Promise.all(waits)
    expect(order.indexOf('new') > 0).toBe(waitsForSome)
  }
})

it('a query that waits is refused once its sender has left, and a mutation is not', async () => {
  for (const interruptible of [true, false]) {
    const budget = Object.assign(
      new Budget(
        async () => undefined,
        () => true,
      ),
      { interruptible, share: busyShare(6_000).share },
    )
    const turn = budget.turn()
    vi.advanceTimersByTime(10)
    await turn
    if (interruptible) expect(() => budget.spend(1)).toThrow()
    else expect(() => budget.spend(1)).not.toThrow()
  }
})

it('a sender that is alone never waits, and is released when the others have gone', async () => {
  const alone = new WorkShares(true).of('busy')
  alone.add(10_000_000)
  expect(alone.admission()).toBeUndefined()

  const turn = busyShare(10_000_000).share.turn()
  expect(turn).toBeDefined()
  vi.advanceTimersByTime(3_001)
  await turn
})

it('long pieces of work delay new requests once an allowance is used up, by 5 seconds at most', async () => {
  const { shares, share } = busyShare(0)
  const pass = (ms) => (vi.advanceTimersByTime(ms), shares.of('other'))
  for (const units of [55_000, 55_000]) share.addLongPiece(units)
  pass(1_000)
  expect(share.admission()).toBeUndefined()

  share.addLongPiece(200_000)
  pass(4_900)
  expect(share.turn()).toBeUndefined()
  const admission = share.admission()
  expect(admission).toBeDefined()
  pass(101)
  await admission
})

it('refuses a request when 1,000 of its sender wait', async () => {
  const { share } = busyShare(55_000)
  for (let waiting = 0; waiting < 1_000; waiting++) share.admission()
  expect(() => share.admission()).toThrow(
    expect.objectContaining({ code: 'RATE_LIMITED', retryAfterSeconds: 1 }),
  )
})

it('has no shares with rate limits off, or for a gateway without a token', () => {
  expect(new WorkShares(false).of('busy')).toBeUndefined()
  expect(new WorkShares(true).of(undefined)).toBeUndefined()
})
