import { Queue } from 'bullmq'
import { Redis } from 'ioredis'
import { expect, it, onTestFinished, vi } from 'vitest'
import { deadlines } from '../../../src/server/jobs.js'
import { openQueue } from '../../../src/infra/queue/queues.js'
import { startWorkers } from '../../../src/server/workers.js'
import { CLAIM_SECONDS } from '../../../src/features/games/store/claims.js'
import { logOf } from '../../support/post.js'
import { testServer } from '../../support/server.js'
import { describeWithServices, freshDatabase, freshRedis } from '../../support/services.js'

const PATIENTLY = { timeout: 60_000, interval: 50 }

describeWithServices('workers on Redis', () => {
  it('C18 fire a deadline although Redis is emptied, with its job in it or before it is due', async () => {
    const broker = { databaseUrl: await freshDatabase(), redisUrl: await freshRedis() }
    const server = await testServer({ databaseUrl: broker.databaseUrl })
    const redis = new Redis(broker.redisUrl)
    const queue = new Queue(deadlines(server.games).name, { prefix: 'makler', connection: redis })
    onTestFinished(async () => void (await queue.close(), await redis.quit()))
    const table = await server.table(2, { clock: { decisionSeconds: 60 } })
    const timeouts = async () => (await logOf(server, table)).filter(({ source }) => source === 'TIMEOUT')

    // A paused queue keeps its jobs, and emptying Redis lifts the pause.
    await queue.pause()
    const stop = await startWorkers(server, broker)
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

  it('report no error for the jobs in hand when Redis is emptied, but do for one that fails', async () => {
    const broker = { databaseUrl: await freshDatabase(), redisUrl: await freshRedis() }
    const redis = new Redis(broker.redisUrl)
    onTestFinished(() => redis.disconnect())
    const [inHand, errors] = [[], []]
    const perform = () => new Promise<void>((succeed, fail) => inHand.push({ succeed, fail }))
    const definition = { name: 'held', concurrency: 3, claim: async () => [], perform }
    const queue = await openQueue(broker, definition, (error) => errors.push(String(error)))
    const finishAll = () => inHand.splice(0).forEach(({ succeed }) => succeed())
    onTestFinished(() => (finishAll(), queue.close()))
    async function fillHands() {
      await queue.add([1, 2, 3], new AbortController().signal)
      await vi.waitUntil(() => inHand.length === 3, PATIENTLY)
    }

    await fillHands()
    await redis.flushall()
    inHand.pop().fail(new Error('A real fault'))
    finishAll()
    // The worker has room for more only when it has tried to mark those jobs done.
    await fillHands()
    expect(errors).toEqual(['Error: A real fault'])
  })
})
