import { Queue } from 'bullmq'
import { Redis } from 'ioredis'
import { expect, it, onTestFinished, vi } from 'vitest'
import { deadlines } from '../../../src/features/games/jobs.js'
import { openQueue } from '../../../src/infra/queue/broker.js'
import { jobs } from '../../../src/features/index.js'
import { startWorkers } from '../../../src/infra/queue/workers.js'
import { CLAIM_SECONDS } from '../../../src/infra/queue/claims.js'
import { logOf } from '../../support/by-post.js'
import { testServer } from '../../support/server.js'
import { describeWithServices, freshDatabase, freshRedis } from '../../support/services.js'

const PATIENTLY = { timeout: 60_000, interval: 50 }

describeWithServices('workers on Redis', () => {
  it('C18 fire a deadline although Redis is emptied, with its job in it or before it is due', async () => {
    const broker = { databaseUrl: await freshDatabase(), redisUrl: await freshRedis() }
    const server = await testServer({ databaseUrl: broker.databaseUrl })
    const redis = new Redis(broker.redisUrl)
    const queue = new Queue(deadlines.name, { prefix: 'makler', connection: redis })
    onTestFinished(async () => void (await queue.close(), await redis.quit()))
    const table = await server.table(2, { clock: { decisionSeconds: 60 } })
    const timeouts = async () => (await logOf(server, table)).filter(({ source }) => source === 'TIMEOUT')

    // A paused queue keeps its jobs, and emptying Redis lifts the pause.
    await queue.pause()
    const stop = await startWorkers(jobs, server, broker)
    onTestFinished(stop)
    server.advance(60)
    await vi.waitUntil(async () => (await queue.count()) === 1, PATIENTLY)
    await redis.flushall()
    expect(await timeouts()).toEqual([])
    server.advance(CLAIM_SECONDS)
    await vi.waitFor(async () => expect(await timeouts()).toHaveLength(1), PATIENTLY)

    await redis.flushall()
    server.advance(60)
    await vi.waitFor(async () => expect(await timeouts()).toHaveLength(2), PATIENTLY)
  })

  it('report no error for the running jobs when Redis is emptied, but do for one that fails', async () => {
    const broker = { databaseUrl: await freshDatabase(), redisUrl: await freshRedis() }
    const redis = new Redis(broker.redisUrl)
    onTestFinished(() => redis.disconnect())
    const [running, errors] = [[], []]
    const perform = () => new Promise<void>((succeed, fail) => running.push({ succeed, fail }))
    const queue = await openQueue(broker, { name: 'held', concurrency: 3 }, perform, (error) =>
      errors.push(String(error)),
    )
    const finishAll = () => running.splice(0).forEach(({ succeed }) => succeed())
    onTestFinished(() => (finishAll(), queue.close()))
    async function fillSlots() {
      await queue.attempt((bull) => bull.addBulk([1, 2, 3].map((data) => ({ name: 'held', data }))))
      await vi.waitUntil(() => running.length === 3, PATIENTLY)
    }

    await fillSlots()
    await redis.flushall()
    running.pop().fail(new Error('A real fault'))
    finishAll()
    // The worker has room for more only when it has tried to mark those jobs done.
    await fillSlots()
    expect(errors).toEqual(['Error: A real fault'])
  })
})
