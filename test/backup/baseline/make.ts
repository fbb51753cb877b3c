import { execFile } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { simpleParser } from 'mailparser'
import { SMTPServer } from 'smtp-server'
import { startServer } from '../../../src/server/server.js'
import { readSettings } from '../../../src/server/settings.js'
import { VERSION } from '../../../src/server/version.js'
import { upperSnake } from '../../../src/operations/spelling.js'
import { rebuildAggregates } from '../../../src/features/admin/aggregates/rebuild.js'
import { connectSql } from '../../../src/infra/database/connect.js'
import { titles } from '../../../src/rules/titles/index.js'
import { atAuction, Client, type Table } from '../../support/client.js'
import { setOrders } from '../../support/by-post.js'
import { findProvider } from '../../support/services/provider.js'
import { addFor11, additionsSeen } from './additions-1.1.js'
import { accountOf, figuresOf } from './figures.js'
import { answerOffer, offer, playByHand, playOut, seat, until } from './games.js'

/*
 * Makes this version's baseline: `npm run baseline`. That of a released version is never made again, since it stands
 * for the data that people have.
 */

const output = fileURLToPath(new URL(VERSION, import.meta.url))
if (existsSync(output)) {
  console.error(`Version ${VERSION} has a baseline. Only if it is not released yet, delete ${output} first.`)
  process.exit(1)
}
const MAIN = fileURLToPath(new URL('../../../src/cli/main.ts', import.meta.url))
const PASSWORD = 'baseline password'
/** Their rows are short-lived. Any other table must have some, so that a new one is not forgotten. */
const MAY_BE_EMPTY = [
  'outbox',
  'held_games',
  'allowances',
  'stale_ratings',
  'push_receipts',
  'sign_in_links',
  'mail_moves',
]

const provider = await findProvider()
if ('missing' in provider) throw new Error(`A baseline is made on PostgreSQL. ${provider.missing}`)
const postgres = await provider.postgres()

const mails: string[] = []
const smtp = new SMTPServer({
  authOptional: true,
  disabledCommands: ['STARTTLS'],
  disableReverseLookup: true,
  onData: (stream, _session, done) =>
    simpleParser(stream).then(({ text }) => (mails.push(text), done()), done),
})
await once(smtp.listen(0, '127.0.0.1'), 'listening')

let now = Date.now() - 6 * 3_600_000
let receiverIsUp = true
const clock = () => new Date(now)
const wait = (seconds: number) => void (now += seconds * 1000)
const env = {
  PORT: '0',
  DATABASE_URL: postgres.url,
  MAKLER_RATE_LIMIT: 'off',
  MAKLER_LOG_LEVEL: 'warn',
  MAKLER_ADMIN_TOKEN: randomUUID(),
  MAKLER_WEBHOOK_ALLOW: '127.0.0.0/8',
  MAKLER_MAIL_FROM: 'makler@example.com',
  SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
}
const server = await startServer(readSettings(env), 'all', {
  clock,
  resolver: async () => ['127.0.0.1'],
  transport: async () => ({ status: receiverIsUp ? 204 : 503 }),
})
const sql = connectSql(postgres.url, { max: 1 })
try {
  await record(await play(server.url))
} finally {
  await sql.end()
  await server.close()
  smtp.close()
  await postgres.stop()
}

async function play(url: string) {
  const operator = new Client(url, { authorization: `Bearer ${env.MAKLER_ADMIN_TOKEN}` })
  const people = []
  for (const name of ['Alpha', 'Бета', 'Gamma', 'Дельта', 'Leaver'])
    people.push(await Client.register(url, name))
  const [alpha, beta, gamma, delta, leaver] = people
  const { secret } = await alpha.subscribe('https://hooks.example.com/makler')
  await beta.mutate('changePassword', { newPassword: PASSWORD }, 'language')
  await beta.mutate('updateProfile', { language: 'RU', timeZone: 'Europe/Moscow' }, 'language')
  await gamma.mutate('setMailAddress', { address: 'gamma@example.com' }, '__typename')
  await until(() => (wait(1), mails.length > 0))
  await fetch(/http:\S+confirm\S+/.exec(mails[0])[0], { method: 'POST' })

  const additions = await addFor11(url, wait)
  console.log('Added what 1.1 stores.')

  const tables: Table[] = []
  const over: Record<string, Table> = {}
  const running: Record<string, Table> = {}
  const say = (player, { id }, text) => player.mutate('sendMessage', { gameId: id, text }, 'id')
  for (const [each, { id }] of titles.entries()) {
    const title = upperSnake(id)
    const players = each % 2 ? [alpha, beta] : [alpha, beta, gamma]
    const table = (over[id] = await seat(players, { title, bots: each % 2, circles: 6, orders: 'ASSIST' }))
    await playByHand(table, wait, ({ circle }) => circle > 2)
    await playOut(table)
    await say(beta, table, 'Спасибо за игру, @Alpha! 🎲')

    const clock = each % 2 ? { bank: {} } : { decisionSeconds: 86_400 }
    const terms = { title, bots: 1, circles: 40, clock, visibility: each % 2 ? 'PUBLIC' : 'PRIVATE' }
    const guest = { business: gamma, businessman: delta }[id] ?? beta
    for (let tries = 0; !running[id]; tries++) {
      if (tries === 20) throw new Error(`No game of ${id} has lasted.`)
      const table = await seat([alpha, guest], terms)
      if (await reachMidgame(table, id)) running[id] = table
      else await playOut(table)
      tables.push(table)
    }
    await say(alpha, running[id], 'Your move: "no rush" \\ \u2028')
    console.log(`Played ${id}.`)
  }

  const rematch = await alpha.mutate('rematch', { gameId: over.manager.id })
  const resigned = await seat([alpha, leaver], {})
  await say(leaver, resigned, 'Goodbye')
  await leaver.resign(resigned.id)
  const timedOut = await seat([alpha, beta], { clock: { decisionSeconds: 60 } })
  wait(61)
  await until(async () => (await timedOut.read()).seq > 1)
  await operator.mutate('endGame', { gameId: timedOut.id, reason: 'For the record' }, 'id')
  await leaver.mutate('deleteAccount', {}, '')

  await setOrders(beta, running['rat-race'], { preset: 'LIMITS', stopBeforeRoll: true })
  for (const player of running.business.players)
    await player.mutate('pauseGame', { gameId: running.business.id })
  await delta.mutate('startVacation', { days: 10 }, 'until')
  await operator.mutate('extendDeadline', { gameId: running.empire.id, seconds: 600 }, 'id')

  await until(async () => (wait(1), (await sql`SELECT FROM outbox`).count === 0))
  receiverIsUp = false
  const [webhook] = await alpha.ask('{ webhooks { id } }')
  await alpha.mutate('pingWebhook', { webhookId: webhook.id }, 'id')
  const ids = [...Object.values(over), ...tables, rematch, resigned, timedOut].map(({ id }) => id)
  return { people: people.slice(0, -1), secret, over, ids, operator, additions }
}

/** Plays until a trade has been made and a snapshot stored. One game stops at an offer, and one in an auction. */
async function reachMidgame(table: Table, title: string) {
  const play = (done, request?) => playByHand(table, wait, done, request)
  await play(async ({ seq }) => seq > 55 || (await offer(table)))
  await answerOffer(table, 'accept')
  await play(({ seq }) => seq > 55, 'decline')
  if (title === 'manager') await play(() => offer(table), 'decline')
  if (title === 'cosmos') await play(atAuction, 'decline')
  const { status, seats } = await table.read()
  return status === 'ACTIVE' && seats.every(({ eliminated }) => !eliminated)
}

async function record({ people, secret, over, ids, operator, additions }) {
  const unsettled = () => sql`SELECT FROM games WHERE status = 'FINISHED' AND due_at IS NOT NULL`
  await until(async () => (await unsettled()).count === 0)
  await until(async () => (await sql`SELECT FROM reviews WHERE body IS NULL`).count === 0)
  wait(11)
  await until(async () => (await sql`SELECT FROM heartbeat WHERE at = ${clock()}`).count > 0)

  // The worker makes these only once a minute.
  await rebuildAggregates(sql, clock())
  await mustFillEveryTable()
  const [alpha, beta] = people
  const expected = {
    at: clock(),
    webhookSecret: secret,
    signIn: { name: beta.user.name, password: PASSWORD },
    people: await Promise.all(
      people.map(async (each) => ({ headers: each.headers, account: await accountOf(each) })),
    ),
    games: await Promise.all(ids.map((id) => figuresOf(alpha, id, clock()))),
    exports: Object.fromEntries(Object.entries<Table>(over).map(([title, { id }]) => [title, id])),
    gameCount: (await sql`SELECT FROM games`).count,
    additions: { ...additions, seen: await additionsSeen(server.url, operator, additions) },
  }
  mkdirSync(join(output, 'exports'), { recursive: true })
  writeFileSync(join(output, 'expected.json'), `${JSON.stringify(expected, null, 2)}\n`)
  for (const [title, id] of Object.entries(expected.exports)) {
    const exported = await alpha.get(`/v1/games/${id}/export`)
    writeFileSync(join(output, 'exports', `${title}.json`), await exported.text())
  }
  const command = ['--import', 'tsx', MAIN, 'backup', join(output, 'makler.backup')]
  console.log((await promisify(execFile)(process.execPath, command, { env })).stdout)
}

async function mustFillEveryTable() {
  const empty = []
  for (const [name] of await sql`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`.values()) {
    if (!MAY_BE_EMPTY.includes(name) && (await sql`SELECT FROM ${sql(name)} LIMIT 1`).count === 0)
      empty.push(name)
  }
  if (empty.length > 0) throw new Error(`The baseline would hold nothing in: ${empty.join(', ')}.`)
}
