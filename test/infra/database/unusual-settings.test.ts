import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, it, vi } from 'vitest'
import { MAKLER, serve } from '../../support/cli.js'
import { Client, finished, Table } from '../../support/client.js'
import { startReceiver } from '../../support/receiver.js'
import { linksIn, startSmtp } from '../../support/smtp.js'
import { describeWithTls, PATIENTLY } from './support.js'

const TOKEN = 'an-operator-token-of-some-length-0'
const ADDRESS = 'vera@mail.test'
const smtp = await startSmtp()

const makler = (env, ...args: string[]) =>
  promisify(execFile)(process.execPath, [...MAKLER, ...args], { env })
const mailWith = (text: RegExp) =>
  vi.waitUntil(() => smtp.take(ADDRESS).find((mail) => text.test(mail.text)), PATIENTLY)

const awkward = (zone: string, dateStyle: string) => ({
  role: 'IN ROLE tls_only',
  setup: [
    'CREATE SCHEMA AUTHORIZATION $name',
    'DROP SCHEMA public',
    `ALTER DATABASE $name SET TimeZone = '${zone}'`,
    `ALTER DATABASE $name SET DateStyle = '${dateStyle}'`,
    "ALTER ROLE $name SET IntervalStyle = 'sql_standard'",
    "ALTER ROLE $name SET default_transaction_isolation = 'serializable'",
    "ALTER ROLE $name SET standard_conforming_strings = 'off'",
    "ALTER ROLE $name SET bytea_output = 'escape'",
  ],
})

describeWithTls('on a PostgreSQL that is awkward on purpose', (cluster) => {
  it(
    'C26, C27, C28, C30: a game is played, announced, counted, saved and restored',
    { timeout: 360_000 },
    async () => {
      const began = Date.now()
      const source = await cluster.tenant(awkward('America/New_York', 'SQL, DMY'))
      const env = {
        TZ: 'Asia/Vladivostok',
        DATABASE_URL: source.url(`sslmode=verify-full&sslrootcert=${cluster.file('ca.crt')}`),
        SMTP_URL: smtp.url,
        MAKLER_MAIL_FROM: 'makler@mail.test',
        MAKLER_ADMIN_TOKEN: TOKEN,
        MAKLER_WEBHOOK_ALLOW: '127.0.0.0/8',
        MAKLER_RATE_LIMIT: 'off',
        MAKLER_DRAIN_SECONDS: '0',
      }
      const server = serve(env)
      const url = await server.ready()
      const [vera, oleg] = [await Client.register(url, 'Вера'), await Client.register(url, 'Oleg')]
      const receiver = await startReceiver()
      await oleg.subscribe(receiver.url)
      await vera.mutate('setMailAddress', { address: ADDRESS }, 'digestAt')
      const [link] = linksIn(await mailWith(/mail\/confirm/), '/mail/confirm')
      expect((await fetch(link, { method: 'POST', body: new URLSearchParams() })).ok).toBe(true)

      const game = await vera.create({ circles: 1, clock: { decisionSeconds: 3600 } })
      await oleg.join(game)
      const table = new Table(game.id, [vera, oleg])
      const { deadline } = await table.due()
      expect(Date.parse(deadline) - 3_600_000).toSatisfy((opened) => opened >= began && opened <= Date.now())
      await table.playUntil(finished)
      await vi.waitUntil(
        () => receiver.received.some(({ body }) => body.includes('game.finished')),
        PATIENTLY,
      )

      const silent = await vera.create({ circles: 1, clock: { decisionSeconds: 1 } })
      await oleg.join(silent)
      await vi.waitFor(async () => {
        expect((await vera.game(silent.id, 'moves { nodes { source } }')).moves.nodes).toContainEqual({
          source: 'TIMEOUT',
        })
      }, PATIENTLY)

      // Prisma wrote these, and `postgres` reads them.
      const stored = await source.admin(
        'SELECT created_at FROM $name.users UNION ALL SELECT created_at FROM $name.letters',
      )
      for (const { created_at } of stored)
        expect(+created_at).toSatisfy((at) => at >= began && at <= Date.now())
      const operator = new Client(url, { authorization: `Bearer ${TOKEN}` })
      const { activity } = await operator.ask('{ admin { activity { day: date newPlayers } } }')
      const days = [began, Date.now()].map((at) => new Date(at).toISOString().slice(0, 10))
      expect(days).toContain(activity.at(-1).day)
      expect(
        activity.filter(({ day }) => days.includes(day)).reduce((sum, day) => sum + day.newPlayers, 0),
      ).toBe(2)

      const exported = await (await vera.get(`/v1/games/${game.id}/export`)).json()
      const file = cluster.file('makler.backup')
      await makler(env, 'backup', file)
      expect(await server.stop('SIGTERM')).toEqual({
        code: 0,
        output: expect.not.stringMatching(/"level":"(?!info)/),
      })

      const target = await cluster.tenant(awkward('Europe/Moscow', 'German'))
      const moved = {
        ...env,
        TZ: 'America/Los_Angeles',
        DATABASE_URL: target.url('sslmode=require&schema=Games'),
      }
      await makler(moved, 'restore', file)
      await Promise.all([makler(moved, 'rebuild'), makler(moved, 'admin', 'grant', 'Вера')])
      expect(await target.admin('SELECT name FROM "Games".users WHERE is_admin')).toEqual([{ name: 'Вера' }])
      const again = vera.at(await serve(moved, '--role', 'api').ready())
      expect(await (await again.get(`/v1/games/${game.id}/export`)).json()).toEqual(exported)
    },
  )
})
