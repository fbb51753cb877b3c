import { once } from 'node:events'
import { expect, it, vi } from 'vitest'
import { WebSocket } from 'ws'
import { serve } from '../support/cli.js'
import { describeWithServices, freshDatabase, freshRedis } from '../support/services.js'

const GREETING = /^(Makler (is running|has stopped)| {2}(GraphQL|Data):|$)/

/** Imitates a noisy library: it prints in every way when the server is asked to stop. */
const NOISE = `process.on('SIGINT', () => {
  console.log('plain %s', 'words', { password: 'open sesame' })
  console.trace('a trace')
  process.emitWarning('a warning')
})`

describeWithServices('makler serve', () => {
  it('C43: keeps its log JSON whatever a library prints', async () => {
    const server = serve({
      DATABASE_URL: await freshDatabase(),
      REDIS_URL: await freshRedis('--maxmemory-policy', 'allkeys-lru'),
      NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(NOISE)}`,
    })
    const url = await server.ready()
    for (const [message, code] of [
      [Buffer.alloc(200_000, 'x'), 1009],
      [Buffer.of(0xff), 1007],
    ] as const) {
      const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws')
      await once(socket, 'open')
      socket.send(message, { binary: false })
      expect((await once(socket, 'close'))[0]).toBe(code)
    }
    const saying = (words: string) => server.logged().filter((entry) => JSON.stringify(entry).includes(words))
    await vi.waitUntil(() => saying('allkeys-lru').length > 0, { timeout: 30_000 })

    const { output } = await server.stop('SIGINT')
    expect(
      output.split('\n').filter((line) => !/^\{"level".*\}$/.test(line) && !GREETING.test(line)),
    ).toEqual([])
    for (const words of ['allkeys-lru', 'plain words', 'a trace', 'a warning'])
      expect(saying(words)).toHaveLength(1)
    expect(output).not.toMatch(/open sesame|WebSocket/)
  })

  it('C43: refuses a Redis in cluster mode by name, before it migrates anything', async () => {
    const REDIS_URL = await freshRedis('--cluster-enabled', 'yes')
    const { code, output } = await serve({ DATABASE_URL: await freshDatabase(), REDIS_URL }).ended
    expect(code).toBe(1)
    expect(output).toMatch(/^REDIS_URL cannot be used: Redis is in cluster mode/m)
    expect(output).not.toContain('migrated')
  })
})
