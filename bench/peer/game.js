const { INVALID_MOVE } = require('boardgame.io/core')

const CELLS = 40
const SALARY = 200

const priceOf = (cell) => 60 + 10 * cell

/** A property game with the fewest rules: roll, pay rent, and buy or decline. It never ends. */
exports.game = {
  name: 'plots',
  // Undo would copy the state at every move, and a game with dice has no use for it.
  disableUndo: true,
  setup: ({ ctx }) => ({
    players: Array.from({ length: ctx.numPlayers }, () => ({ cash: 1500, position: 0 })),
    plots: Array.from({ length: CELLS }, () => ({ owner: null, houses: 0, mortgaged: false })),
    onSale: null,
  }),
  moves: {
    roll({ G, playerID, random, events }) {
      if (G.onSale !== null) return INVALID_MOVE
      const player = G.players[playerID]
      const [first, second] = random.D6(2)
      if (player.position + first + second >= CELLS) player.cash += SALARY
      player.position = (player.position + first + second) % CELLS
      const { owner } = G.plots[player.position]
      if (owner === null) return void (G.onSale = player.position)
      const rent = priceOf(player.position) / 10
      player.cash -= rent
      G.players[owner].cash += rent
      events.endTurn()
    },
    buy({ G, playerID, events }) {
      if (G.onSale === null) return INVALID_MOVE
      G.players[playerID].cash -= priceOf(G.onSale)
      G.plots[G.onSale].owner = playerID
      G.onSale = null
      events.endTurn()
    },
    decline({ G, events }) {
      if (G.onSale === null) return INVALID_MOVE
      G.onSale = null
      events.endTurn()
    },
  },
}

/** The action that a client sends next. */
exports.nextAction = ({ G, ctx }, credentials) => {
  const playerID = ctx.currentPlayer
  const affordable = G.players[playerID].cash >= priceOf(G.onSale)
  const type = G.onSale === null ? 'roll' : affordable ? 'buy' : 'decline'
  return { type: 'MAKE_MOVE', payload: { type, args: [], playerID, credentials: credentials?.[playerID] } }
}
