import { eliminated } from '../../engine/core-events.js'
import { isPlaying, type Money, playerAt, type Seat } from '../../engine/state.js'
import type { Handlers } from '../../engine/rule-context.js'
import { charge, type Claim, openDebtOf, payWhileCashLasts, totalOf } from '../../mechanics/debt/debt.js'
import { type Insolvency, raiseCash } from '../../mechanics/debt/settling.js'
import { liftDelay } from '../../mechanics/missed-turns.js'
import { BANK, cashOf, pay } from '../../mechanics/money.js'
import { place } from '../../mechanics/track.js'
import { START } from './board.js'
import { handToBank, planetsOf, planetsValue, sales, sellingCheapest } from './estate.js'
import { leftPenniless, rescueLoanGranted, rescueLoanRepaid } from './events.js'
import { endPolicy } from './insurance.js'
import type { CosmosState, CosmosStep, CosmosTable, Loan, LoanStep } from './state.js'

const LOAN = { lent: 1_000, owed: 1_200, laps: 2 }

const stages = [sellingCheapest]

function capitalOf(state: CosmosState, seat: Seat): Money {
  return cashOf(state, seat) + planetsValue(state, seat)
}

/** A loan is written off when its borrower leaves. */
export function loanOf(state: CosmosState, seat: Seat): Loan | null {
  return isPlaying(state, seat) ? playerAt(state, seat).loan : null
}

export function netWorth(state: CosmosState, seat: Seat): Money {
  return capitalOf(state, seat) - (loanOf(state, seat)?.owed ?? 0)
}

/** Creditors get what cash and planets will cover, and the bank takes whatever is left. */
function windUp(table: CosmosTable, seat: Seat, claims: readonly Claim[]): void {
  raiseCash(table, stages, seat, totalOf(claims))
  payWhileCashLasts(table, seat, claims)
  for (const planet of planetsOf(table.state, seat)) handToBank(table, seat, planet)
  pay(table, seat, BANK, cashOf(table.state, seat), 'estate')
  endPolicy(table, seat)
  liftDelay(table, seat)
}

function goBankrupt(table: CosmosTable, seat: Seat, claims: readonly Claim[]): void {
  windUp(table, seat, claims)
  const { hasBorrowed, laps } = playerAt(table.state, seat)
  if (hasBorrowed || !table.state.options.loan) return table.emit(eliminated, { seat })

  table.dropSteps(seat)
  table.emit(rescueLoanGranted, { seat, owed: LOAN.owed, dueLap: laps + LOAN.laps })
  pay(table, BANK, seat, LOAN.lent, 'loan')
  place(table, seat, START)
}

export function resign(table: CosmosTable, seat: Seat): void {
  windUp(table, seat, openDebtOf(table.state, seat))
  table.emit(eliminated, { seat })
}

export const insolvency: Insolvency<CosmosState, CosmosStep> = {
  raisable: planetsValue,
  sales,
  stages,
  ruin: goBankrupt,
}

export const loanSteps: Handlers<CosmosState, CosmosStep, LoanStep> = {
  solvency(table, { seat }) {
    if (capitalOf(table.state, seat) > 0) return
    table.emit(leftPenniless, { seat })
    goBankrupt(table, seat, [])
  },

  repayLoan(table, { seat }) {
    const { loan, laps, cash } = playerAt(table.state, seat)
    if (!loan) return
    const painless = cash >= loan.owed && capitalOf(table.state, seat) > loan.owed
    if (!painless && laps < loan.dueLap) return
    charge(table, seat, { to: BANK, amount: loan.owed, reason: 'repayment' })
    table.next({ step: 'closeLoan', seat })
  },

  closeLoan: (table, { seat }) => table.emit(rescueLoanRepaid, { seat }),
}
