import { Readable } from 'node:stream'
import { stringify } from 'csv-stringify/sync'
import { CSV_FORMAT, escapeFormula } from '../../operations/csv.js'
import { Download } from '../../operations/download.js'
import { text, unchecked } from '../../operations/fields.js'
import { defineOperation } from '../../operations/operation.js'
import { league, readResults, withPlayers } from './read.js'

const COLUMNS = 'round table game_id status seats seat user_id name place points'.split(' ')

export const leagueResults = defineOperation({
  description: "Downloads a league's results so far.",
  scope: 'NONE',
  route: 'GET /leagues/{id}/results.csv',
  parent: league,
  graphql: false,
  rest: { download: { name: 'results.csv', type: 'text/csv' } },
  output: unchecked<Download>(text('A row for each member at each table.')),
  async run(call, _input, { id, round }) {
    const rows = withPlayers(await readResults(call, id, round, null)).flatMap((table) =>
      table.players.map(({ seat, user, place, points }) => [
        ...[table.round, table.number, table.gameId, table.status, table.seatCount],
        ...[seat, user.id, escapeFormula(user.name), place, points],
      ]),
    )
    // Without the byte-order mark, Excel misreads Cyrillic.
    const csv = stringify([COLUMNS, ...rows], { ...CSV_FORMAT, bom: true })
    return new Download(csv, () => Promise.resolve(Readable.from([csv])))
  },
})
