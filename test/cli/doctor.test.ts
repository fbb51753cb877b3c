import { once } from 'node:events'
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs'
import { createServer, type RequestListener } from 'node:http'
import { createServer as createTcpServer } from 'node:net'
import { join } from 'node:path'
import { SMTPServer } from 'smtp-server'
import { describe, expect, it, onTestFinished } from 'vitest'
import { pushFindings } from '../../src/cli/doctor/http.js'
import { readSettings } from '../../src/server/settings.js'
import { connectSql } from '../../src/infra/database/connect.js'
import { runMakler, serve } from '../support/cli.js'
import { freshEmbedded, scratchFolder } from '../support/embedded.js'
import { describeWithServices, freshDatabase, freshRedis } from '../support/services.js'

const SECRET = 'correct-horse'
const TOKEN = '123:telegram-secret'

/** Runs the command, and checks what holds for every run: no secret is shown, and only a problem fails it. */
async function doctor(env: Record<string, string>) {
  const defaults = { PORT: '0', MAKLER_DATA: join(scratchFolder(), 'data') }
  const { code, stdout, stderr } = await runMakler(['doctor'], { ...defaults, ...env })
  const problems = stdout.match(/(?<=^PROBLEM +)\S.*/gm) ?? []
  expect(stdout).not.toMatch(/-horse|telegram-secret/)
  expect({ code, stderr }, stdout).toEqual({ code: problems.length > 0 ? 1 : 0, stderr: '' })
  return { stdout, problems }
}

const matching = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern))

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return `127.0.0.1:${server.address().port}`
}

const site = async (answer: RequestListener) => `http://${await listen(createServer(answer))}`

/** An address at which this test has stopped listening. */
async function closedAddress() {
  const server = createTcpServer()
  const address = await listen(server)
  await once(server.close(), 'close')
  return address
}

async function mailServer({ offersTls = true } = {}) {
  const seen: string[] = []
  const { server } = new SMTPServer({
    logger: false,
    disableReverseLookup: true,
    allowInsecureAuth: true,
    disabledCommands: offersTls ? [] : ['STARTTLS'],
    onAuth({ username, password }, _session, done) {
      seen.push('AUTH')
      done(password === SECRET ? null : new Error(`${password} is wrong`), { user: username })
    },
    onMailFrom: (_address, _session, done) => (seen.push('MAIL'), done()),
  }).on('error', () => undefined)
  return { address: await listen(server), seen }
}

async function telegram(webhook = '') {
  const methods: string[] = []
  const url = await site((request, response) => {
    const [, bot, method] = request.url.split('/')
    methods.push(method)
    const refusal = { ok: false, description: `Unauthorized: ${bot}` }
    const answer = { ok: true, result: { username: 'makler_bot', url: webhook } }
    response.statusCode = bot === `bot${TOKEN}` ? 200 : 401
    response.end(JSON.stringify(response.statusCode === 200 ? answer : refusal))
  })
  return { methods, env: { MAKLER_TELEGRAM_API: url, MAKLER_TELEGRAM_TOKEN: TOKEN } }
}

async function query(url: string, text: string) {
  const sql = connectSql(url, { max: 1 })
  return sql.unsafe(text).finally(() => sql.end())
}

describe('makler doctor', () => {
  it('passes with no settings before the first start, and makes no folder', async () => {
    const folder = join(scratchFolder(), 'data')
    const { stdout, problems } = await doctor({ MAKLER_DATA: folder, MAKLER_RATE_LIMITS: 'off' })
    expect(stdout).toMatch(/^warning +Settings: MAKLER_RATE_LIMITS is not a setting/m)
    expect(stdout).toMatch(/^skipped +Web push: .*only over HTTPS/m)
    expect([problems, existsSync(folder)]).toEqual([[], false])
  })

  it('names every bad setting at once, skips what depends on one, and checks the rest', async () => {
    const bot = await telegram()
    const { stdout, problems } = await doctor({
      ...bot.env,
      MAKLER_TELEGRAM_TOKEN: `"${TOKEN}"`,
      DATABASE_URL: `mysql://makler:${SECRET}@127.0.0.1/makler`,
      MAKLER_REGISTRATION: 'closed',
      REDIS_URL: `redis://:${SECRET}@${await closedAddress()}`,
    })
    expect(problems).toEqual(
      matching(
        /DATABASE_URL must/,
        /MAKLER_REGISTRATION must/,
        /TOKEN.*quotes/,
        /^Redis.*ECONNREFUSED.*is running/,
      ),
    )
    expect(stdout).toMatch(/^skipped +Database: Mend DATABASE_URL/m)
    expect(bot.methods).toEqual([])
  })

  it.each([
    ['https://makler.example', 'ok'],
    ['http://makler.example', 'warning'],
    ['https://localhost', 'warning'],
  ])('finds web push at %s %s', (url, level) => {
    expect(pushFindings(readSettings({ MAKLER_PUBLIC_URL: url }))).toMatchObject([{ level }])
  })

  it('leaves an embedded database as it is, and refuses one of another version', async () => {
    const { folder, close } = await freshEmbedded()
    expect((await doctor({ MAKLER_DATA: folder })).stdout).toMatch(/^ok +Database: .*in use/m)
    await close()
    const files = () =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => [
        name,
        statSync(join(folder, name)).mtimeMs,
      ])
    const before = files()
    expect((await doctor({ MAKLER_DATA: folder })).problems).toEqual([])
    expect(files()).toEqual(before)
    writeFileSync(join(folder, 'pgdata/PG_VERSION'), '16\n')
    expect((await doctor({ MAKLER_DATA: folder })).problems).toEqual(matching(/MAKLER_DATA.*PostgreSQL 16/))
  })

  it('finds an untrusted certificate, a webhook, a taken port and a site that is not Makler', async () => {
    const [mail, bot] = [await mailServer(), await telegram('https://bot.example')]
    const other = await site((_, response) => response.end('<h1>Welcome</h1>'))
    const { problems } = await doctor({
      ...bot.env,
      SMTP_URL: `smtp://makler:${SECRET}@${mail.address}`,
      PORT: new URL(other).port,
      MAKLER_PUBLIC_URL: other,
    })
    expect(problems).toEqual(
      matching(
        /^Mail.*certificate/,
        /^Telegram.*deleteWebhook/,
        /^Port.*another PORT/,
        /^Public URL.*not as Makler/,
      ),
    )
    expect(mail.seen).toEqual([])
  })

  it('gives up on a server that never answers, and says that mail has no TLS', async () => {
    const silent = await listen(createTcpServer((socket) => socket.on('error', () => undefined).resume()))
    const mail = await mailServer({ offersTls: false })
    const { stdout, problems } = await doctor({
      DATABASE_URL: `postgres://makler:${SECRET}@${silent}/makler?connect_timeout=0`,
      REDIS_URL: `redis://${silent}`,
      SMTP_URL: `smtp://makler:${SECRET}@${mail.address}`,
      MAKLER_PUBLIC_URL: `http://${silent}`,
    })
    expect(problems).toEqual(
      matching(/^Database: No answer in 15 seconds/, /^Redis/, /^Public URL.*cannot be reached/),
    )
    expect(stdout).toMatch(/^warning +Mail: .*without TLS/m)
  })

  it.each([
    ['a proxy with nothing behind it yet', 502, {}, /^warning +Public URL: .*502/m],
    ['a redirect', 301, { location: 'https://games.example/' }, /^PROBLEM +Public URL: .*games.example/m],
    ['a proxy that drops WebSockets', 200, {}, /^PROBLEM +Public URL: .*Upgrade/m],
  ])('recognises %s', async (_, status, headers, finding) => {
    const body = status === 200 ? '{"status":"ok","database":"up"}' : ''
    const url = await site((_, response) => response.writeHead(status, headers).end(body))
    expect((await doctor({ MAKLER_PUBLIC_URL: url })).stdout).toMatch(finding)
  })
})

describeWithServices('makler doctor, on PostgreSQL and Redis', () => {
  /** A database, and the URL of a role that owns it and has these attributes. */
  async function ownedDatabase(attributes = '') {
    const admin = await freshDatabase()
    const url = Object.assign(new URL(admin), { password: SECRET })
    const name = (url.username = url.pathname.slice(1))
    await query(
      admin,
      `CREATE ROLE ${name} LOGIN PASSWORD '${SECRET}' ${attributes}; ALTER DATABASE ${name} OWNER TO ${name}`,
    )
    return { admin, name, url: url.href }
  }

  it('passes before the first start and beside the server, and sends and changes nothing', async () => {
    const [mail, bot, address] = [await mailServer(), await telegram(), await closedAddress()]
    const { admin, name, url } = await ownedDatabase()
    const env = { DATABASE_URL: url, REDIS_URL: await freshRedis(), MAKLER_PUBLIC_URL: `http://${address}` }
    const { stdout, problems } = await doctor({
      ...env,
      ...bot.env,
      PORT: address.split(':')[1],
      SMTP_URL: `smtp://makler:${SECRET}@${mail.address}?tls.rejectUnauthorized=false`,
    })
    expect(problems).toEqual([])
    expect(stdout).toMatch(/^ok +Redis[^]*^ok +Mail: .*over TLS[^]*^ok +Telegram: .*@makler_bot/m)
    expect([mail.seen, bot.methods]).toEqual([['AUTH'], ['getMe', 'getWebhookInfo']])
    expect(await query(admin, `SELECT FROM pg_class WHERE relowner = '${name}'::regrole`)).toHaveLength(0)

    // The server takes up to 7 connections, and leaves too few for a second one, which is no fault.
    await query(admin, `ALTER ROLE ${name} CONNECTION LIMIT 10`)
    const running = await serve({ ...env, DATABASE_URL: `${url}?connection_limit=2` }).ready()
    const beside = { ...env, PORT: new URL(running).port, MAKLER_PUBLIC_URL: running }
    const second = await doctor(beside)
    expect(second.problems).toEqual([])
    expect(second.stdout).toMatch(/up to date[^]*A server is connected[^]*is ready[^]*WebSockets reach it/)

    await query(
      admin,
      `UPDATE _prisma_migrations SET migration_name = '9999_later' WHERE migration_name LIKE '0010%'`,
    )
    expect((await doctor(beside)).problems).toEqual(matching(/^Database.*9999_later.*Upgrade Makler/))
  })

  it('names each refused login at once', async () => {
    const wrong = (url: string) => Object.assign(new URL(url), { password: 'wrong-horse' }).href
    const [mail, bot] = [await mailServer({ offersTls: false }), await telegram()]
    const { problems } = await doctor({
      DATABASE_URL: wrong(await freshDatabase()),
      REDIS_URL: wrong(await freshRedis()),
      SMTP_URL: wrong(`smtp://makler@${mail.address}`),
      ...bot.env,
      MAKLER_TELEGRAM_TOKEN: '456:telegram-secret',
    })
    expect(problems).toEqual(
      matching(
        /password in DATABASE_URL/,
        /password in REDIS_URL/,
        /password in SMTP_URL/,
        /401.*MAKLER_TELEGRAM_TOKEN/,
      ),
    )
  })

  it('names the encoding, the rights and the connections at once', async () => {
    const { admin, name, url } = await ownedDatabase('CONNECTION LIMIT 6')
    await query(admin, `CREATE DATABASE ${name}_l ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0`)
    expect((await doctor({ DATABASE_URL: `${url}_l` })).problems).toEqual(
      matching(/LATIN1.*UTF8/, new RegExp(`GRANT .* TO ${name}`), /CONNECTION LIMIT.* is 6/),
    )
  })
})
