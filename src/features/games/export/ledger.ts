import { type Options, stringify } from 'csv-stringify/sync'
import { WORK } from '../../../operations/budget.js'
import type { Caller } from '../../../operations/caller.js'
import { BANK, type Party } from '../../../rules/mechanics/money.js'
import { type Move, readLog } from '../store/log.js'
import type { Games } from '../games.js'
import { viewGame } from '../read.js'
import { Download } from './download.js'

interface Payment {
  readonly from: Party
  readonly to: Party
  readonly amount: number
  readonly currency: string
  readonly reason: string
}

const COLUMNS = 'seq at from_seat from to_seat to amount currency reason from_balance to_balance'.split(' ')
/** Quotes keep a name whole where the separator is a semicolon. */
const FORMAT: Options = { record_delimiter: 'windows', quoted_match: /[;\t]/, cast: { string: inert } }

/** Every payment so far, as CSV, with the balances that it left. */
export async function ledgerOf(games: Games, caller: Caller, id: string): Promise<Download> {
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

  const rowsOf = (move: Move): unknown[][] => {
    const payments = move.events.filter(({ type }) => type === 'paid')
    if (payments.length === 0) return []
    const at = move.at.toISOString()
    return game.move({ ...move, events: payments }).events.map(({ fields }) => {
      const { from, to, amount, currency, reason } = fields as unknown as Payment
      const left = [credit(from, currency, -amount), credit(to, currency, amount)]
      return [move.seq, at, ...who(from), ...who(to), amount, currency, reason, ...left]
    })
  }

  async function* parts(): AsyncGenerator<string> {
    // Without the mark Excel misreads Cyrillic.
    yield stringify([COLUMNS], { ...FORMAT, bom: true })
    for await (const moves of readLog(games.db.sql, { gameId: id, first: 1, last: game.seq }))
      yield stringify(moves.flatMap(rowsOf), FORMAT)
  }

  return new Download(JSON.stringify([id, game.seq, names]), async () => {
    await caller.budget?.prepay(game.seq * WORK.move)
    return parts()
  })
}

/** A spreadsheet may also begin a cell after a semicolon or a comma, whatever the quotes say. */
function inert(text: string): string {
  return text.replace(/(^|[;,])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'")
}
