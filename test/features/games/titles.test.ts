import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { describe, expect, it } from 'vitest'
import { buildSchema } from '../../../src/api/graphql/schema.js'
import { features } from '../../../src/features/index.js'
import { upperSnake } from '../../../src/operations/spelling.js'
import { titles } from '../../../src/rules/titles/index.js'
import { everythingIn } from '../../support/selection.js'
import { testServer } from '../../support/server.js'

const server = await testServer()
const schema = buildSchema(features)

describe('titles', () => {
  it('lists every title with its board and decks', async () => {
    const listed = await server.nobody.ask(`{ titles { ${everythingIn(schema, 'Title')} } }`)
    expect(listed.map(({ id }) => id)).toEqual(titles.map(({ id }) => upperSnake(id)))
    expect(listed[0]).toMatchObject({ name: 'Manager', seats: { min: 2, max: 6 } })
    expect(listed[0].options.ManagerOptions_edition).toBe('LENINGRAD')
  })

  it('gives the board of the edition that is asked for', async () => {
    const [{ usual, odessa }] = await server.nobody.ask(
      '{ titles { usual: board { name } odessa: board(options: { manager: { edition: ODESSA } }) { name } } }',
    )
    expect(odessa).not.toEqual(usual)
  })

  it.each([
    ['ru-RU,ru;q=0.9,en;q=0.8', 'Менеджер'],
    ['en;q=0.2, ru;q=0.7', 'Менеджер'],
    ['de', 'Manager'],
    [';;,', 'Manager'],
  ])('reads Accept-Language %s', async (header, name) => {
    const reader = server.nobody.at(server.url, { 'accept-language': header })
    expect((await reader.ask('{ titles { name } }'))[0].name).toBe(name)
  })
})

describe.each(titles)('$id', (title) => {
  it('is played to its ranking by the example client', async () => {
    const { stdout } = await promisify(execFile)(
      process.execPath,
      ['examples/client.js', upperSnake(title.id), '3', '3'],
      { env: { MAKLER_URL: server.url } },
    )
    expect(stdout).toMatch(/is FINISHED\.\n1\. Player/)
  })

  it('fills every field of the schema, in both languages', async () => {
    const table = await server.table(3, { title: upperSnake(title.id) })
    for (let move = 0; move < 40; move++) await table.step(move % 3 ? 'buy' : 'bid')
    const { player } = await table.due()
    for (const [language, letters] of Object.entries({ en: /[a-z]/, ru: /[а-я]/ })) {
      const reader = player.at(server.url, { 'accept-language': language })
      const game = await reader.game(table.id, everythingIn(schema, 'Game'))
      expect(game.moves.nodes).toHaveLength(41)
      expect(game.decisions[0].prompt).toMatch(letters)
    }
  })
})
