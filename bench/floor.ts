// The least that a durable move can cost: Mercurius, and one statement that appends a row, raises a version and
// adds to an outbox. It has no accounts, no rules and no views.
import Fastify from 'fastify'
import mercurius from 'mercurius'
import postgres from 'postgres'

const EVENTS = JSON.stringify([
  { type: 'rolled', seat: 0, dice: [1, 2] },
  { type: 'moved', seat: 0, from: 0, to: 3 },
])

const sql = postgres(process.env.DATABASE_URL)
await sql.unsafe(`
  CREATE TABLE games (id serial PRIMARY KEY, version int NOT NULL DEFAULT 0);
  CREATE TABLE moves (game_id int, seq int, events json NOT NULL, PRIMARY KEY (game_id, seq));
  CREATE TABLE outbox (id bigserial PRIMARY KEY, game_id int NOT NULL, seq int NOT NULL)`)

const app = Fastify()
await app.register(mercurius, {
  jit: 1,
  schema: `
    type Query { ready: Boolean }
    type Mutation { open: Int!, play(game: Int!, version: Int!): Int! }`,
  resolvers: {
    Mutation: {
      open: async () => (await sql`INSERT INTO games DEFAULT VALUES RETURNING id`)[0].id,
      async play(_, { game, version }) {
        const [head] = await sql`
          WITH head AS (
            UPDATE games SET version = version + 1 WHERE id = ${game} AND version = ${version} RETURNING id, version
          ), logged AS (
            INSERT INTO moves SELECT id, version, ${EVENTS}::text::json FROM head
          ), announced AS (
            INSERT INTO outbox (game_id, seq) SELECT id, version FROM head
          )
          SELECT version FROM head`
        return head.version
      },
    },
  },
})
console.log(`The floor is running at ${await app.listen({ host: '127.0.0.1', port: 0 })}`)
