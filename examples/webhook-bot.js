// A bot that plays by webhook: it registers, opens a game against the server's own bots, and answers each turn.due.
//   node examples/webhook-bot.js [TITLE] [CIRCLES]      MAKLER_URL names the server
// It listens on loopback, so start the server with MAKLER_WEBHOOK_ALLOW=127.0.0.0/8.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { Webhook } from 'standardwebhooks'

const [title = 'MANAGER', circles = 5] = process.argv.slice(2)
const server = process.env.MAKLER_URL ?? 'http://127.0.0.1:4000'
const headers = { 'content-type': 'application/json' }

async function mutate(name, input, fields) {
  const query = `mutation ($input: ${name[0].toUpperCase()}${name.slice(1)}Input!) { ${name}(input: $input) { ${fields} } }`
  const body = JSON.stringify({ query, variables: { input } })
  const { data, errors } = await (await fetch(`${server}/graphql`, { method: 'POST', headers, body })).json()
  if (errors) throw new Error(`${errors[0].extensions.code}: ${errors[0].message}`)
  return data[name]
}

/** The same decision always gets the same answer, so a message that comes twice does no harm. */
async function answer(gameId, { id, kind: asked, prompt, actions }) {
  const wanted = actions.find(({ kind, amount }) => kind === 'buy' && !amount)
  const { kind, target, label } = wanted ?? actions.find(({ isDefault }) => isDefault)
  const fields =
    'game { decisions { id kind prompt actions { kind target label isDefault amount { min } } } }'
  const { game } = await mutate('play', { gameId, decisionId: id, action: { kind, target } }, fields)
  console.log(`${prompt} → ${label}`)

  // Every new question is announced. One that goes on, as while a debt is being raised, is only in the reply.
  const next = game.decisions.find((decision) => decision.actions.length > 0)
  if (next?.kind === asked) await answer(gameId, next)
}

const receiver = createServer()
await once(receiver.listen(0, '127.0.0.1'), 'listening')
const { token } = await mutate(
  'register',
  { name: `Webhook bot ${Math.random().toString(36).slice(2, 8)}` },
  'token',
)
headers.authorization = `Bearer ${token}`
const url = `http://127.0.0.1:${receiver.address().port}/`
const { secret, webhook } = await mutate(
  'createWebhook',
  { url, events: ['turn.due', 'game.finished'] },
  'secret webhook { id }',
)

async function receive(request) {
  const { type, data } = new Webhook(secret).verify(await text(request), request.headers)
  if (data.decision) await answer(data.gameId, data.decision)
  if (type !== 'game.finished') return
  console.log(`Game ${data.gameId} is ${data.status}.`)
  await mutate('deleteWebhook', { webhookId: webhook.id }, 'id')
  receiver.close()
}

// Anything but a 2xx status brings the message again.
receiver.on('request', (request, response) =>
  receive(request).then(
    () => response.end(),
    (error) => {
      console.error(error.message)
      response.writeHead(400).end()
    },
  ),
)

await mutate('createGame', { title, seats: 3, bots: 2, circles: Number(circles), orders: 'MANUAL' }, 'id')
