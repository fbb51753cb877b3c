import { expect, it } from 'vitest'
import { reviewsJob } from '../../../src/features/review/job.js'
import { review as feature } from '../../../src/features/review/index.js'
import { claimReview } from '../../../src/features/review/store.js'
import { setOrders } from '../../support/by-post.js'
import { refusal } from '../../support/client.js'
import { rest } from '../../support/rest.js'
import { testServer } from '../../support/server.js'

const server = await testServer({ env: { MAKLER_RATE_LIMIT: 'off' } })
const REVIEW = `review { chances { seq round chances } turningPoints { seq round seat swing text }
  seats { seat luck choices rivals costliestChoices { seq round cost question played expert text } } }`
const reviewOf = async (reader, { id }) => (await reader.game(id, REVIEW)).review

async function makeReviews() {
  while (await reviewsJob.run(server as never, new AbortController().signal));
}

async function finishedTable(terms = {}) {
  const table = await server.table(2, { circles: 6, circle: 'ROUND', ...terms })
  for (const player of table.players) await setOrders(player, table, { preset: 'AUTOPILOT' })
  await server.work()
  return table
}

it('is made by a worker once the game has finished, and is the same in both APIs', async () => {
  const running = await server.table(2)
  expect(await reviewOf(running.players[0], running)).toBeNull()
  const table = await finishedTable({ visibility: 'PUBLIC' })
  await makeReviews()
  expect(await reviewOf(running.players[0], running)).toBeNull()

  const [player] = table.players
  const review = await reviewOf(player, table)
  const { netWorthHistory } = await table.read('netWorthHistory { nodes { seq round final } }')
  expect(review.chances).toMatchObject(
    netWorthHistory.nodes.filter(({ final }) => !final).map(({ seq, round }) => ({ seq, round })),
  )
  const [{ seat, text }] = review.turningPoints
  expect(text).toContain(`The chance of ${table.players[seat].user.name}`)
  expect(await reviewOf(server.nobody, table)).toEqual(review)
  expect(await rest(player, `GET /v1/games/${table.id}/review`)).toEqual(review)

  await table.players[seat].mutate('changeName', { name: 'Новое имя' }, 'name')
  const russian = await reviewOf(player.at(server.url, { 'accept-language': 'ru' }), table)
  expect(russian.turningPoints[0].text).toContain('Шансы игрока Новое имя')
})

it('is hidden with its game', async () => {
  const table = await finishedTable()
  await makeReviews()
  expect(await reviewOf(table.players[1], table)).not.toBeNull()
  expect(await refusal(rest(await server.register(), `GET /v1/games/${table.id}/review`))).toBe('NOT_FOUND')
})

it('is made when first asked for, for a game that has none', async () => {
  const table = await finishedTable()
  await makeReviews()
  const first = await reviewOf(table.players[0], table)
  await feature.onRebuild(server.games)
  await makeReviews()
  expect(await reviewOf(table.players[0], table)).toBeNull()
  await makeReviews()
  expect(await reviewOf(table.players[0], table)).toEqual(first)
})

it('is made by another worker if the first dies', async () => {
  const table = await finishedTable()
  expect(await claimReview(server.sql, server.clock())).toBe(table.id)
  await makeReviews()
  expect(await reviewOf(table.players[0], table)).toBeNull()
  server.advance(121)
  await makeReviews()
  expect((await reviewOf(table.players[0], table)).seats).toHaveLength(2)
})
