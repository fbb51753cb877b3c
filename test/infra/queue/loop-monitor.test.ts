import { pino } from 'pino'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { readinessOf } from '../../../src/server/monitor/health.js'
import { LoopMonitor } from '../../../src/infra/queue/loop-monitor.js'

let loops, excused, logged

beforeEach(() => {
  vi.useFakeTimers()
  excused = false
  logged = []
  loops = new LoopMonitor(pino({}, { write: (line) => logged.push(JSON.parse(line).msg) }), () => excused)
  loops.start()
})
afterEach(() => void vi.useRealTimers())

const readiness = () => readinessOf({ draining: false, loops })
const seconds = (count: number) => vi.advanceTimersByTimeAsync(count * 1000)
const lasting = (count: number) => new Promise((resolve) => setTimeout(resolve, count * 1000))

it('is not ready while a round hangs', async () => {
  void loops.watch('outbox', lasting)(60)
  await seconds(19)
  expect(readiness().status).toBe('ok')
  await seconds(2)
  expect(readiness()).toMatchObject({ status: 'unavailable', stalled: ['outbox'] })
  await seconds(40)
  expect(readiness()).toEqual({ status: 'ok', database: 'up' })
  expect(logged).toEqual(['A loop has stalled', 'A loop runs again'])
})

it('is not ready while every round fails, whether at once or at a time limit', async () => {
  const round = loops.watch('outbox', (count) => lasting(count).then(() => Promise.reject(new Error('No'))))
  for (const count of [1, 15, 1, 15]) await Promise.all([round(count).catch(String), seconds(count)])
  expect(readiness().stalled).toEqual(['outbox'])
  expect(logged).toEqual(['A loop keeps failing'])
})

it('stays ready while a loop is idle or busy with one round after another, or monitoring is paused', async () => {
  const round = loops.watch('outbox', lasting)
  await seconds(60)
  for (let each = 0; each < 10; each++) await Promise.race([round(15), seconds(10)])
  excused = true
  await Promise.all([round(600), seconds(600)])
  expect(logged).toEqual([])
})
