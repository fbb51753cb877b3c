import { once } from 'node:events'
import { type AddressInfo, connect, createServer } from 'node:net'
import { Redis } from 'ioredis'
import { expect, it, onTestFinished } from 'vitest'
import { checkRedis } from '../../../src/infra/redis/check.js'
import { RedisMonitor } from '../../../src/infra/redis/monitor.js'
import { describeWithServices, freshRedis } from '../../support/services.js'

function watching(url: string) {
  const watch = new RedisMonitor(url)
  onTestFinished(() => watch.close())
  return watch
}

function client(url: string) {
  const redis = new Redis(url)
  onTestFinished(() => redis.disconnect())
  return redis
}

/** A real Redis behind a proxy that changes the first digit of its version. */
async function redisOfVersion(major: number) {
  const url = new URL(await freshRedis())
  const { hostname, port } = url
  const proxy = createServer((near) => {
    const far = connect(Number(port), hostname).setEncoding('latin1')
    near.on('error', () => far.destroy()).pipe(far)
    far.on('error', () => near.destroy())
    far.on('data', (text: string) => near.write(text.replace(/(?<=redis_version:)\d/, `${major}`), 'latin1'))
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void proxy.close())
  url.host = `127.0.0.1:${(proxy.address() as AddressInfo).port}`
  return url.href
}

describeWithServices('the check of Redis', () => {
  it.each([
    ['cluster mode', () => freshRedis('--cluster-enabled', 'yes')],
    [
      'read-only replica',
      async () => freshRedis('--replicaof', '127.0.0.1', new URL(await freshRedis()).port),
    ],
    ['is full', () => freshRedis('--maxmemory', '1')],
    ['min-replicas-to-write', () => freshRedis('--min-replicas-to-write', '1')],
    ['too old', () => redisOfVersion(4)],
  ])('C43: refuses with the words "%s", at the start and when asked', async (words, start) => {
    const url = await start()
    await expect(watching(url).check()).rejects.toThrow(words)
    await expect(checkRedis(url)).rejects.toThrow(words)
  })

  it('C43: refuses a user who may not run scripts', async () => {
    const url = await freshRedis()
    await client(url).acl('SETUSER', 'default', '-@scripting')
    await expect(watching(url).check()).rejects.toThrow(/refuses a command.*'eval'/)
  })

  it('C43: accepts an eviction policy with advice, and writes nothing', async () => {
    const url = await freshRedis()
    expect(await checkRedis(url)).toEqual({ version: expect.stringMatching(/^[\d.]+$/), warnings: [] })
    await client(url).config('SET', 'maxmemory-policy', 'allkeys-lru')
    await watching(url).check()
    expect((await checkRedis(url)).warnings).toEqual([expect.stringContaining('allkeys-lru')])
    expect(await client(url).dbsize()).toBe(0)
  })

  it('names a wrong password, and a server that is gone', async () => {
    const url = new URL(await freshRedis())
    url.password = 'wrong'
    await expect(checkRedis(url.href)).rejects.toThrow('WRONGPASS')
    const closed = createServer()
    await once(closed.listen(0, '127.0.0.1'), 'listening')
    const { port } = closed.address() as AddressInfo
    await once(closed.close(), 'close')
    await expect(checkRedis(`redis://127.0.0.1:${port}`)).rejects.toThrow('ECONNREFUSED')
  })

  it('C43: takes a Redis that fills up later for down, until it has room', async () => {
    const url = await freshRedis()
    const [watch, redis] = [watching(url), client(url)]
    await watch.check()
    const [[reason]] = await Promise.all([once(watch, 'down'), redis.config('SET', 'maxmemory', '1')])
    expect([watch.up, reason.message]).toEqual([false, expect.stringContaining('is full')])
    await Promise.all([once(watch, 'up'), redis.config('SET', 'maxmemory', '0')])
    expect(watch.up).toBe(true)
  })
})
