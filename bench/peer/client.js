const { io } = require('socket.io-client')
const { game, nextAction } = require('./game.js')

const SEATS = 4

/** Fills a new match, and plays all its seats over one socket. */
exports.openMatch = async (url) => {
  const lobby = async (path, body) => {
    const request = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    }
    return (await fetch(`${url}/games/${game.name}/${path}`, request)).json()
  }
  const { matchID } = await lobby('create', { numPlayers: SEATS })
  const credentials = []
  for (let seat = 0; seat < SEATS; seat++) {
    const joined = await lobby(`${matchID}/join`, { playerID: String(seat), playerName: `Player ${seat}` })
    credentials.push(joined.playerCredentials)
  }

  const socket = io(`${url}/${game.name}`, { transports: ['websocket'], forceNew: true })
  const hear = (event) => new Promise((resolve) => socket.once(event, (_matchID, news) => resolve(news)))
  socket.emit('sync', matchID, '0', credentials[0], SEATS)
  let { state } = await hear('sync')
  return {
    async move() {
      const action = nextAction(state, credentials)
      socket.emit('update', action, state._stateID, matchID, action.payload.playerID)
      state = await hear('update')
    },
    close: () => void socket.close(),
  }
}
