import { expect, it, onTestFinished, vi } from 'vitest'
import { poll } from '../../../src/infra/queue/poll.js'

const AN_HOUR = 3_600_000

function startPolling(takeBatch) {
  const work = { wake: () => undefined, stopWaking: vi.fn() }
  const onWork = (wake) => ((work.wake = wake), work.stopWaking)
  const stop = poll(takeBatch, expect.unreachable, { pauseMs: AN_HOUR, onWork })
  onTestFinished(stop)
  return { work, stop }
}

it('a loop that is woken does not wait out its pause, and neither does one that is stopped', async () => {
  const takeBatch = vi.fn(async () => 0)
  const { work, stop } = startPolling(takeBatch)
  await expect.poll(() => takeBatch).toHaveResolvedTimes(1)
  work.wake()
  await expect.poll(() => takeBatch).toHaveResolvedTimes(2)
  await stop()
  expect(takeBatch).toHaveBeenCalledTimes(2)
  expect(work.stopWaking).toHaveBeenCalled()
})

it('work that comes during a batch gets another', async () => {
  let finish
  const takeBatch = vi.fn(async () => 0).mockReturnValueOnce(new Promise((resolve) => (finish = resolve)))
  const { work } = startPolling(takeBatch)
  work.wake()
  finish(0)
  await expect.poll(() => takeBatch).toHaveResolvedTimes(2)
})
