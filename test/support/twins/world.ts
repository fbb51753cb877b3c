import { expect } from 'vitest'
import { messages } from '../../../src/features/notifications/jobs.js'
import { NOTICES } from '../../../src/operations/notice.js'
import { Client } from '../client.js'
import { migratedEmbedded } from '../embedded.js'
import { wholeFeed } from '../feed.js'
import { connect } from '../live.js'
import { actingFor, outsideApp } from '../oauth.js'
import { SEED, testServer } from '../server.js'
import { CHANNELS, startTelegram } from './channels.js'
import { readingsAbout, replyOf, ROUTES, type Subjects } from './reading.js'
import { callOf, documentOf, noteFields, schema } from './selection.js'
import { twinTitles } from './titles.js'

const ADMIN_TOKEN = 'twin-games-'.repeat(4)
/** Both worlds begin at this moment. */
const START = Date.now()
/** Longer than any channel's gap between two messages. */
const GAP_SECONDS = 5

export type World = Awaited<ReturnType<typeof openWorld>>

/**
 * A server with its own database and clock, which records all that its readers are shown. Anna and Boris have the
 * secrets, and are no readers. Vera plays with them and has every channel, Oleg organises, and Hanna looks on.
 */
export async function openWorld(isTwin: boolean, smtp) {
  let now = START
  /** What the next game starts with. */
  const next = { seed: SEED, hasTwinDecks: true }
  /** The destinations that answer that they are gone. */
  const gone = new Set<string>()
  const posts = []
  const destinationOf = ({ url }) => url.pathname.split('/')[1]
  const postedTo = (name: string) =>
    posts.filter((each) => destinationOf(each) === name).map(({ body }) => body)
  const [{ url: databaseUrl }, telegram] = await Promise.all([migratedEmbedded(), startTelegram()])
  const server = await testServer({
    databaseUrl,
    titles: twinTitles(() => isTwin && next.hasTwinDecks),
    clock: () => new Date(now),
    newSeed: () => next.seed,
    transport: async (post) =>
      gone.has(destinationOf(post)) ? { status: 410 } : (posts.push(post), { status: 204 }),
    env: {
      MAKLER_RATE_LIMIT: 'off',
      MAKLER_ADMIN_TOKEN: ADMIN_TOKEN,
      MAKLER_MAIL_FROM: 'makler@example.org',
      SMTP_URL: smtp.url,
      MAKLER_TELEGRAM_TOKEN: '1:token',
      MAKLER_TELEGRAM_API: telegram.url,
    },
  })

  /** Lists are sorted by time and then by a random id, so no two things happen at the same moment. */
  const tick = (seconds = 1) => void (now += seconds * 1000)
  const register = (name: string) => (tick(), server.register(name))
  const [anna, boris] = [await register('Anna'), await register('Boris')]
  const [vera, oleg, hanna] = [await register('Vera'), await register('Oleg'), await register('Hanna')]
  const outside = await outsideApp(oleg)
  let tokens = await outside.connect(vera)
  const app = actingFor(vera, tokens).at(server.url, { 'accept-language': 'ru' })
  const operator = new Client(server.url, { authorization: `Bearer ${ADMIN_TOKEN}` })
  const readers = { vera, oleg, hanna, app, operator, nobody: server.nobody }

  /** By `reader: occasion: what`. */
  const seen: Record<string, unknown> = {}
  /** The operations, by name, and the fields, as `Type.field`, that gave an answer. */
  const answered = new Set<string>()
  const tried = new Set<string>()

  function record(reader: Client, what: string, value: unknown) {
    const name = Object.keys(readers).find((each) => readers[each] === reader)
    if (!name) return
    let key = `${name}: ${what}`
    while (key in seen) key += ' again'
    seen[key] = value
  }

  /** Sends a mutation by its route, or by GraphQL if it has none. It takes no time. */
  async function send(person: Client, name: string, input: object = {}) {
    tried.add(name)
    const route = ROUTES.find(({ operation }) => operation.name === name)
    const body = { ...input }
    const path = route?.path.replace(/\{(\w+)\}/g, (_, key) => (delete body[key], input[key]))
    const mutation = () => documentOf('mutation', callOf(schema.getMutationType().getFields()[name]))
    const response = await (route
      ? fetch(person.url + path, {
          method: route.method,
          headers: { 'content-type': 'application/json', ...person.headers },
          body: JSON.stringify(body),
        })
      : person.post(JSON.stringify({ query: mutation(), variables: { input } })))
    const reply = await replyOf(response)
    record(person, name, reply)
    return { isAccepted: response.ok && !reply.body.errors, ...reply }
  }

  /** For what happens in one world alone, and so must take no time. */
  async function actAtOnce(person: Client, name: string, input?: object) {
    const { isAccepted, body } = await send(person, name, input)
    expect(isAccepted, `${name}: ${JSON.stringify(body)}`).toBe(true)
    return body
  }
  const act = (person: Client, name: string, input?: object) => (tick(), actAtOnce(person, name, input))

  const subscribe = (person: Client, name: string, more = {}) =>
    act(person, 'createWebhook', { url: `https://hooks.test/${name}`, events: [...NOTICES.keys()], ...more })
  for (const name of ['vera', 'oleg', 'hanna', 'operator']) await subscribe(readers[name], name)
  await subscribe(oleg, 'app', { clientId: outside.clientId })
  const inboxes = []
  for (const [kind, connectTo] of Object.entries(CHANNELS))
    inboxes.push([kind, await connectTo({ server, smtp, telegram, act, postedTo }, vera)])

  /** Lets the workers send all that is due, which a chat app takes one message at a time. */
  async function work(seconds = 0) {
    tick(seconds)
    // The app's token lasts for an hour.
    if (seconds > 0)
      Object.assign(app.headers, actingFor(vera, (tokens = await outside.refresh(tokens))).headers)
    const waiting = () => server.sql`SELECT FROM letters WHERE due_at <= ${server.clock()} LIMIT 1`
    await server.work()
    for (tick(GAP_SECONDS); (await waiting()).length > 0; tick(GAP_SECONDS)) {
      for (const lease of await messages.claim(server)) await messages.perform(server, lease)
    }
  }

  return {
    ...{ isTwin, server, next, gone, outside, anna, boris, ...readers, readers, seen, answered, tried },
    ...{ act, actAtOnce, subscribe, work },
    either: (original, twin) => (isTwin ? twin : original),

    async refuse(person: Client, name: string, input?: object) {
      const { isAccepted, body } = await send(person, name, input)
      expect(isAccepted, name).toBe(false)
      expect(body.code, `${name}: ${body.detail}`).not.toBe('INVALID_INPUT')
    },

    /** Has each of these people read all that there is about the subjects, or what `wanted` picks by its subjects. */
    async look(
      occasion: string,
      people: Client[],
      subjects: Subjects,
      wanted = (needs: string[]) => needs.length > 0,
    ) {
      const readings = readingsAbout(subjects).filter(({ needs }) => wanted(needs))
      for (const reader of people) {
        const replies = await Promise.all(readings.map(({ read }) => read(reader, subjects, answered)))
        readings.forEach(({ name }, at) => record(reader, `${occasion}: ${name}`, replies[at]))
      }
    },

    /** Subscribes to a field with all that is under it. */
    listen(reader: Client, name: string, variables = {}) {
      const field = schema.getSubscriptionType().getFields()[name]
      const args = field.args.filter((arg) => arg.name in variables)
      const stream = connect(reader).watch(documentOf('subscription', callOf(field, args)), variables)
      return {
        stop: stream.stop,
        async hear(count = 1) {
          const items = await stream.take(count)
          noteFields({ __typename: 'Subscription', [name]: items }, answered)
          record(reader, `subscription ${name}`, items)
        },
      }
    },

    /** Records every message and feed entry so far, and gives which types of notice went which way. */
    async collectMessages() {
      const ways = new Set<string>()
      const keep = (reader: string, way: string, bodies: string[]) => {
        const parsed = bodies.map((body) => JSON.parse(body))
        record(readers[reader], `messages: ${way}`, parsed)
        for (const { type } of parsed) ways.add(`${type} by ${way}`)
      }
      for (const name of ['vera', 'oleg', 'hanna']) keep(name, 'webhook', postedTo(name))
      keep('app', "an app's webhook", postedTo('app'))
      keep('operator', "an operator's webhook", postedTo('operator'))
      for (const name of ['vera', 'oleg', 'hanna', 'app']) {
        const entries = await wholeFeed(readers[name])
        keep(
          name,
          'feed',
          entries.map(({ body }) => body),
        )
      }
      for (const [kind, take] of inboxes) record(vera, `messages: ${kind}`, take())
      const sent = await server.sql`
        SELECT type, kind FROM letters JOIN channels ON channels.id = channel_id WHERE delivered_at IS NOT NULL`
      for (const { type, kind } of sent) ways.add(`${type} by ${kind}`)
      return ways
    },
  }
}
