import { stringify } from 'csv-stringify/sync'
import type { Caller } from '../../common/caller.js'
import { BANK, type Party } from '../../mechanics/money.js'
import type { Games } from '../games.js'
import { viewGame } from '../read.js'

interface Payment {
  readonly from: Party
  readonly to: Party
  readonly amount: number
  readonly currency: string
  readonly reason: string
}

const COLUMNS = 'seq at from_seat from to_seat to amount currency reason from_balance to_balance'.split(' ')

/** Every payment so far, as CSV, with the balances that it left. */
export async function ledgerOf(games: Games, caller: Caller, id: string): Promise<string> {
  const game = await viewGame(games, caller, id)
  const names = game.now.seats.map(({ name }) => name)
  const who = (party: Party): unknown[] => (typeof party === 'number' ? [party, names[party]] : [null, party])

  const balances = new Map<string, number>()
  const credit = (party: Party, currency: string, amount: number): number | null => {
    if (party === BANK) return null
    const account = `${party} ${currency}`
    const balance = (balances.get(account) ?? 0) + amount
    balances.set(account, balance)
    return balance
  }

  const rows = (await game.moves(1, game.seq)).flatMap(({ seq, at, events }) =>
    events
      .filter(({ fields }) => fields.type === 'paid')
      .map(({ fields }) => {
        const { from, to, amount, currency, reason } = fields as unknown as Payment
        const left = [credit(from, currency, -amount), credit(to, currency, amount)]
        return [seq, at.toISOString(), ...who(from), ...who(to), amount, currency, reason, ...left]
      }),
  )
  // Without the mark Excel misreads Cyrillic. Quotes keep a name whole where the separator is a semicolon.
  return stringify([COLUMNS, ...rows], {
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /[;\t]/,
    cast: { string: inert },
  })
}

/** A spreadsheet may also begin a cell after a semicolon or a comma, whatever the quotes say. */
function inert(text: string): string {
  return text.replace(/(^|[;,])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'")
}
