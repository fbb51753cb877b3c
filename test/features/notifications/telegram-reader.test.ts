import { expect, it, vi } from 'vitest'
import { serve } from '../../support/cli.js'
import { startReceiver } from '../../support/receiver.js'
import { describeWithServices, freshDatabase } from '../../support/services.js'

const PATIENTLY = { timeout: 60_000, interval: 50 }

describeWithServices('two workers with no PORT', () => {
  it('do not listen, and leave Telegram to one until it dies', async () => {
    const telegram = await startReceiver((reply) => void reply.end('{"ok":true,"result":[]}'))
    const settings = { DATABASE_URL: await freshDatabase(), MAKLER_TELEGRAM_API: telegram.url, PORT: '' }
    // The tokens differ only so that a request shows whose it is.
    const workers = [0, 1].map((index) =>
      serve({ ...settings, MAKLER_TELEGRAM_TOKEN: `${index}:token` }, '--role', 'worker'),
    )
    expect(await Promise.all(workers.map((each) => each.ready()))).toEqual([undefined, undefined])
    const readers = () => [...new Set(telegram.received.map(({ path }) => Number(/\d/.exec(path))))]

    const goal = telegram.received.length + 5
    await vi.waitUntil(() => telegram.received.length >= goal, PATIENTLY)
    expect(readers()).toHaveLength(1)
    await workers[readers()[0]].stop('SIGKILL')
    await vi.waitUntil(() => readers().length === 2, PATIENTLY)
    expect((await workers[readers()[1]].stop('SIGTERM')).code).toBe(0)
  })
})
