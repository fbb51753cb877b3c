import { stringify } from 'csv-stringify/sync'
import { WORK } from '../../../operations/budget.js'
import { CSV_FORMAT, escapeFormula } from '../../../operations/csv.js'
import { Download } from '../../../operations/download.js'
import { text, unchecked } from '../../../operations/fields.js'
import { type Call, defineOperation } from '../../../operations/operation.js'
import { viewEvent } from '../../../rules/engine/view.js'
import { BANK, type Party } from '../../../rules/mechanics/money.js'
import { game } from '../read.js'
import { type Move, readLog } from '../store/log.js'
import type { GameView } from '../views/game.js'

interface Payment {
  readonly from: Party
  readonly to: Party
  readonly amount: number
  readonly currency: string
  readonly reason: string
}

const COLUMNS = 'seq at from_seat from to_seat to amount currency reason from_balance to_balance'.split(' ')

export const ledger = defineOperation({
  description: "Downloads a game's payments so far.",
  scope: 'NONE',
  route: 'GET /games/{id}/ledger.csv',
  parent: game,
  graphql: false,
  rest: { download: { name: 'ledger.csv', type: 'text/csv' } },
  output: unchecked<Download>(text('A row for each payment.')),
  run: (call, _input, game) => ledgerOf(call, game),
})

/** Every payment so far, as CSV, with the balances that it left. */
function ledgerOf({ db, caller }: Call, game: GameView): Download {
  const { id, localiser } = game
  const viewer = { seat: game.mySeat, gameOver: game.over }
  // Names are the only text here that users wrote.
  const names = game.seats.map(({ name }) => escapeFormula(name))
  const who = (party: Party): unknown[] => (typeof party === 'number' ? [party, names[party]] : [null, party])

  const balances = new Map<string, number>()
  const credit = (party: Party, currency: string, amount: number): number | null => {
    if (party === BANK) return null
    const account = `${party} ${currency}`
    const balance = (balances.get(account) ?? 0) + amount
    balances.set(account, balance)
    return balance
  }

  const rowsOf = (move: Move): unknown[][] => {
    const payments = move.events.filter(({ type }) => type === 'paid')
    if (payments.length === 0) return []
    const at = move.at.toISOString()
    return payments.map((event) => {
      const { from, to, amount, currency, reason } = viewEvent(
        localiser.title,
        event,
        viewer,
      ) as unknown as Payment
      const left = [credit(from, currency, -amount), credit(to, currency, amount)]
      return [move.seq, at, ...who(from), ...who(to), amount, currency, reason, ...left]
    })
  }

  async function* parts(): AsyncGenerator<string> {
    // Without the byte-order mark, Excel misreads Cyrillic.
    yield stringify([COLUMNS], { ...CSV_FORMAT, bom: true })
    for await (const moves of readLog(db.sql, {
      gameId: id,
      first: 1,
      last: game.seq,
      share: caller.budget?.share,
    }))
      yield stringify(moves.flatMap(rowsOf), CSV_FORMAT)
  }

  return new Download(JSON.stringify([id, game.seq, names]), async () => {
    await caller.budget?.prepay(game.seq * WORK.move)
    return parts()
  })
}
