import { once } from 'node:events'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { serve } from '../support/cli.js'
import { freshEmbeddedFolder, scratchFolder } from '../support/embedded.js'
import { startReceiver } from '../support/receiver.js'

const failure = (cause: string) => ({ code: 1, output: expect.stringContaining(cause) })

describe('makler serve', () => {
  it('names a setting that is malformed', async () => {
    expect(await serve({ PORT: 'eighty' }).ended).toEqual(failure('PORT'))
  })

  it('names a database that does not answer', async () => {
    const DATABASE_URL = `postgresql://makler@localhost/makler?host=${join(scratchFolder(), 'none')}`
    expect(await serve({ DATABASE_URL }).ended).toEqual(failure('DATABASE_URL'))
  })

  it('names a port that is taken, and a Redis that is none', async () => {
    const MAKLER_DATA = await freshEmbeddedFolder()
    const { port } = await startReceiver()
    expect(await serve({ MAKLER_DATA, PORT: String(port) }).ended).toEqual(failure('PORT'))
    expect(await serve({ MAKLER_DATA, REDIS_URL: `redis://127.0.0.1:${port}` }).ended).toEqual(
      failure('REDIS_URL'),
    )
  })

  it('starts behind a proxy whose Redis is down', async () => {
    const proxy = createServer((socket) =>
      socket.once('data', () => socket.end()).on('error', () => undefined),
    )
    await once(proxy.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void proxy.close())
    const REDIS_URL = `redis://127.0.0.1:${(proxy.address() as AddressInfo).port}`

    const url = await serve({ MAKLER_DATA: await freshEmbeddedFolder(), REDIS_URL }).ready()
    expect(await (await fetch(`${url}/readyz`)).json()).toMatchObject({ status: 'ok', redis: 'down' })
  })

  it('refuses a folder that another server is using', async () => {
    const MAKLER_DATA = await freshEmbeddedFolder()
    const first = serve({ MAKLER_DATA })
    const url = await first.ready()
    expect(await serve({ MAKLER_DATA }).ended).toEqual(failure(MAKLER_DATA))
    expect((await fetch(`${url}/healthz`)).status).toBe(200)
    expect((await first.stop('SIGINT')).code).toBe(0)
  })
})
