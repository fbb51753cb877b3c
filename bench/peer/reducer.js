// Prints how many moves the peer's reducer makes in memory, as `makler simulate --json` does.
const { CreateGameReducer, InitializeGame } = require('boardgame.io/internal')
const { game, nextAction } = require('./game.js')

const GAMES = 40
const MOVES_IN_A_GAME = 1000

const reduce = CreateGameReducer({ game })
const started = performance.now()
let moves = 0
for (let played = 0; played < GAMES; played++) {
  let state = InitializeGame({ game, numPlayers: 4 })
  for (let move = 0; move < MOVES_IN_A_GAME; move++) state = reduce(state, nextAction(state))
  moves += state._stateID
}
console.log(JSON.stringify({ moves, seconds: (performance.now() - started) / 1000 }))
