import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Webhook } from 'standardwebhooks'
import { describe, expect, it, vi } from 'vitest'
import { parseExport } from '../../src/features/games/export/parse.js'
import { connectSql } from '../../src/infra/database/connect.js'
import { findEmbedded } from '../../src/infra/embedded/index.js'
import { verifyExport } from '../../src/rules/replay/verify.js'
import { titles } from '../../src/rules/titles/index.js'
import { accountOf } from '../backup/baseline/figures.js'
import { answerOffer, playOut } from '../backup/baseline/games.js'
import { PATIENTLY, SCENARIO_TIMEOUT, SETTINGS } from '../faults/support/run-settings.js'
import { setOrders } from '../support/by-post.js'
import { Client, Table } from '../support/client.js'
import { scratchFolder } from '../support/embedded.js'
import { addressOf, submit } from '../support/mailboxes.js'
import { startReceiver } from '../support/receiver.js'
import { describeWithServices, freshDatabase, freshRedis } from '../support/services.js'
import { linksIn, startSmtp } from '../support/smtp.js'
import { beforeARoll, getJson, inAnAuction, inAnOffer, viewsOf } from './support/games.js'
import { node, start } from './support/processes.js'
import { NEW, OLD } from './support/release.js'

const TITLES = ['MANAGER', 'COSMOS', 'BUSINESS', 'BUSINESSMAN', 'EMPIRE', 'RAT_RACE']
const PASSWORD = 'пароль from before'
const smtp = await startSmtp()

describe('on the embedded database', () => upgrading(async () => ({ MAKLER_DATA: scratchFolder() })))
describeWithServices('on PostgreSQL and Redis', () =>
  upgrading(async () => ({ DATABASE_URL: await freshDatabase(), REDIS_URL: await freshRedis() })),
)

function upgrading(storage: () => Promise<Record<string, string>>) {
  it("today's code takes over all that the last release left", SCENARIO_TIMEOUT, async () => {
    const mail = { SMTP_URL: smtp.url, MAKLER_MAIL_FROM: 'makler@example.com' }
    const settings: Record<string, string> = { ...SETTINGS, ...mail, ...(await storage()) }
    const receiver = await refusingReceiver()

    const old = await start(OLD, settings)
    const left = await use(old.url, receiver.url)
    const { people, running, finished } = left
    const before = await survey(left, old.url)
    const waiting = await withSql(settings, async (sql) => {
      await vi.waitFor(async () => {
        expect(await sql`SELECT FROM outbox`).toHaveLength(0)
        expect(await sql`SELECT FROM letters WHERE due_at IS NOT NULL AND attempts > 0`).toHaveLength(2)
        expect(receiver.received).not.toEqual([])
      }, PATIENTLY)
      return [...(await sql`SELECT id, body FROM deliveries WHERE due_at IS NOT NULL`)]
    })
    await old.stop()

    const { url, logged, stop } = await start(NEW, settings)
    for (const person of people) person.url = url
    expect(await survey(left, url)).toMatchObject(before)
    const signIn = { name: people[0].user.name, password: PASSWORD }
    expect(await new Client(url).mutate('signIn', signIn, 'user { id name }')).toEqual({
      user: people[0].user,
    })

    receiver.open()
    smtp.refusals.delete(addressOf(left.reader))
    await withSql(settings, (sql) =>
      vi.waitFor(async () => {
        // The pauses between attempts soon grow to minutes.
        for (const table of ['deliveries', 'letters']) {
          await sql`UPDATE ${sql(table)} SET due_at = now() WHERE due_at > now() AND attempts > 0`
          expect(await sql`SELECT FROM ${sql(table)} WHERE due_at IS NOT NULL`, table).toHaveLength(0)
        }
      }, PATIENTLY),
    )
    const taken = receiver.taken().map(({ headers, body }) => {
      new Webhook(left.secret).verify(body, headers as Record<string, string>)
      return { id: headers['webhook-id'], body }
    })
    expect(waiting.length).toBeGreaterThan(TITLES.length)
    expect(taken.toSorted(byId)).toEqual(waiting.toSorted(byId))

    // The offer is accepted, the auction goes on, and orders that were given before make their moves.
    const { move } = await answerOffer(running.offer, 'accept')
    expect(move.seq).toBe(before.views.offer[0].game.seq + 1)
    expect((await running.auction.step()).move.seq).toBe(before.views.auction[0].game.seq + 1)
    const lastMoves = 'moves(last: 20) { nodes { seq seat source } }'
    const isByOrders = ({ seq, source }) => seq > before.views.orders[0].game.seq && source === 'ORDERS'
    while (!(await running.orders.read(lastMoves)).moves.nodes.some(isByOrders))
      expect((await running.orders.step()).game.seq).toBeLessThan(before.views.orders[0].game.seq + 30)
    const mails = smtp.take(addressOf(left.reader))
    const about = (...parts: string[]) =>
      mails.filter(({ text }) => parts.some((part) => text.includes(part)))
    expect(about(running.offer.id).filter(({ text }) => /\/mail\/play/.test(text))).toHaveLength(1)
    expect(about(left.open.id, left.open.invite)).toHaveLength(1)
    expect((await left.reader.join(left.open)).status).toBe('ACTIVE')

    for (const table of Object.values<Table>(running)) {
      await playOut(table)
      const exported = await table.players[0].get(`/v1/games/${table.id}/export`)
      const record = parseExport(Buffer.from(await exported.arrayBuffer()))
      expect(verifyExport(titles, record)).toMatchObject({ sound: true })
    }
    const file = join(scratchFolder(), `${finished.id}.json`)
    writeFileSync(file, JSON.stringify(before.exported))
    await node(NEW, ['dist/cli/main.js', 'verify', file])

    await runExamples(url)
    await stop()
    const errors = logged().filter(({ level, msg }) => level === 'error' && msg !== 'A delivery failed')
    expect(errors).toEqual([])
  })
}

/** What people leave on a server: games at awkward moments, orders, and messages that could not be delivered. */
async function use(url: string, receiverUrl: string) {
  const people = [await Client.register(url), await Client.register(url), await Client.register(url)]
  const [anna, boris, vera] = people
  const reader = await Client.register(url)
  await anna.mutate('changePassword', { newPassword: PASSWORD }, 'language')
  const program = await boris.mutate('createToken', { name: 'Program', scopes: ['READ'] }, 'secret')
  const { secret } = await anna.subscribe(receiverUrl, ['game.started', 'game.finished', 'turn.due'])

  await reader.mutate('setMailAddress', { address: addressOf(reader) }, 'digestAt')
  const confirmation = await vi.waitUntil(() => smtp.take(addressOf(reader))[0], PATIENTLY)
  await submit(linksIn(confirmation, '/mail/confirm')[0])
  await reader.mutate('setChannelKinds', { channel: 'MAIL', kinds: ['OFFER', 'INVITATION'] }, 'digestAt')
  smtp.refusals.set(addressOf(reader), [451, 'Try again later'])

  const finished = await beforeARoll([anna, boris], { title: 'COSMOS' })
  await playOut(finished)
  await vi.waitUntil(async () => (await accountOf(anna)).ratings.length > 0, PATIENTLY)

  const running: Record<string, Table> = {}
  for (const title of TITLES) running[title] = await beforeARoll([anna, boris], { title, bots: 1 })
  running.auction = await inAnAuction([anna, boris, vera])
  running.offer = await inAnOffer([vera, reader])
  running.orders = await beforeARoll([anna, vera], { title: 'COSMOS', circles: 12 })
  await setOrders(vera, running.orders, { preset: 'LIMITS', maxTurns: 10 })
  await setOrders(boris, running.MANAGER, { preset: 'MANUAL', queue: [{ build: 1 }] })
  await anna.mutate('sendMessage', { gameId: running.auction.id, text: 'Кто больше? 🎲' }, 'id')

  const open = await boris.create()
  await boris.mutate('invitePlayer', { gameId: open.id, name: reader.user.name })
  return { people: [...people, reader], reader, program, secret, finished, running, open }
}

async function survey({ people, reader, program, finished, running }, url: string) {
  const views: Record<string, Awaited<ReturnType<typeof viewsOf>>> = {}
  for (const [name, table] of Object.entries<Table>({ finished, ...running }))
    views[name] = await viewsOf(table, url)
  return {
    views,
    accounts: await Promise.all(people.map(accountOf)),
    program: await new Client(url, { authorization: `Bearer ${program.secret}` }).ask(
      '{ profile { id scopes } }',
    ),
    chat: await running.auction.read('chat(first: 5) { nodes { text author { id } } }'),
    invitations: await reader.ask('{ myInvitations { nodes { id } } }'),
    exported: await getJson(people[0], `/v1/games/${finished.id}/export`),
  }
}

/** The examples of the last release, as they are in its folder and with its packages. */
async function runExamples(url: string) {
  const env = { MAKLER_URL: url }
  expect(await node(OLD, ['examples/client.js', 'EMPIRE', '3', '2'], env)).toMatch(/Game \S+ is FINISHED/)
  expect(await node(OLD, ['examples/webhook-bot.js'], env)).toMatch(/Game \S+ is FINISHED/)
  const caller = `const { playGame } = await import('./examples/rest-client.ts')
    console.log((await playGame(process.env.MAKLER_URL, ['Anna', 'Boris'])).status)`
  expect(await node(OLD, ['--import', 'tsx', '--input-type=module', '--eval', caller], env)).toBe(
    'FINISHED\n',
  )
}

/** It answers 503 until it is opened. */
async function refusingReceiver() {
  let refused = Infinity
  const receiver = await startReceiver((response) => {
    response.writeHead(receiver.received.length > refused ? 204 : 503).end()
  })
  return {
    ...receiver,
    open: () => void (refused = receiver.received.length),
    taken: () => receiver.received.slice(refused),
  }
}

async function withSql<Result>(settings: Record<string, string>, work: (sql) => Promise<Result>) {
  const sql = connectSql(settings.DATABASE_URL ?? (await findEmbedded(settings.MAKLER_DATA)), { max: 1 })
  return work(sql).finally(() => sql.end())
}

function byId(a, b) {
  return a.id.localeCompare(b.id)
}
