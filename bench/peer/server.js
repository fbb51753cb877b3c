const { PostgresStore } = require('bgio-postgres')
const { Server } = require('boardgame.io/server')
const { game } = require('./game.js')

// As many connections as Makler's moves have.
const db = new PostgresStore(process.env.DATABASE_URL, { logging: false, pool: { max: 10 } })

Server({ games: [game], db, origins: [] })
  .run({ port: { host: '127.0.0.1', port: 0 } })
  .then(({ appServer }) => console.log(`The peer is running at http://127.0.0.1:${appServer.address().port}`))
