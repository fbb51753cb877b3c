// Plays a whole game of any title, knowing nothing but the legal actions that the server lists.
//   node examples/client.js [TITLE] [PLAYERS] [CIRCLES]      MAKLER_URL names the server
const [title = 'MANAGER', seats = 3, circles = 20] = process.argv.slice(2)
const server = process.env.MAKLER_URL ?? 'http://127.0.0.1:4000'

const GAME = `id invite status seats { user { name } netWorth place }
  decisions { id seat actions { kind target amount { min } needsOffer isDefault } }`

async function send(token, query, variables) {
  const response = await fetch(`${server}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify({ query, variables }),
  })
  const { data, errors } = await response.json()
  if (errors) throw new Error(`${errors[0].extensions.code}: ${errors[0].message}`)
  return Object.values(data)[0]
}

function mutate(token, name, input, fields) {
  const type = `${name[0].toUpperCase()}${name.slice(1)}Input`
  return send(token, `mutation ($input: ${type}!) { ${name}(input: $input) { ${fields} } }`, { input })
}

/** The whole strategy: the safe default half the time, and otherwise anything but a trade. */
function choose(actions) {
  const cautious = Math.random() < 0.5
  const candidates = actions.filter((action) => (cautious ? action.isDefault : !action.needsOffer))
  const { kind, target, amount } = candidates[Math.floor(Math.random() * candidates.length)]
  return { kind, target, amount: amount?.min }
}

const tokens = []
for (let seat = 0; seat < Number(seats); seat++) {
  const name = `Player ${seat + 1} ${Math.random().toString(36).slice(2, 8)}`
  tokens.push((await mutate(null, 'register', { name }, 'token')).token)
}

const terms = { title, seats: Number(seats), circles: Number(circles) }
let game = await mutate(tokens[0], 'createGame', terms, GAME)
for (const token of tokens.slice(1)) {
  game = await mutate(token, 'joinGame', { gameId: game.id, invite: game.invite }, GAME)
}

while (game.status === 'ACTIVE') {
  // Everyone sees who must decide, but only that seat sees its legal actions.
  const token = tokens[game.decisions[0].seat]
  const { decisions } = await send(token, `query ($id: ID!) { game(id: $id) { ${GAME} } }`, { id: game.id })
  const { id, actions } = decisions.find((decision) => decision.actions.length > 0)
  const input = { gameId: game.id, decisionId: id, action: choose(actions) }
  const result = await mutate(token, 'play', input, `move { events { text } } game { ${GAME} }`)
  for (const { text } of result.move.events) console.log(text)
  game = result.game
}

console.log(`\nGame ${game.id} is ${game.status}.`)
for (const { place, user, netWorth } of game.seats.toSorted((a, b) => a.place - b.place)) {
  console.log(`${place}. ${user.name}: ${netWorth}`)
}
