import { eliminated } from '../../engine/core-events.js'
import { isPlaying, type Money, playerAt, type Seat } from '../../engine/state.js'
import type { Handlers } from '../../engine/rule-context.js'
import { charge, type Claim, openDebtOf, payWhileCashLasts, totalOf } from '../../mechanics/debt/debt.js'
import { type Insolvency, raiseCash } from '../../mechanics/debt/settling.js'
import { liftDelay } from '../../mechanics/missed-turns.js'
import { BANK, cashOf, pay } from '../../mechanics/money.js'
import { place } from '../../mechanics/track.js'
import { handToBank, planetsOf, planetsValue, sales, sellingCheapest } from './estate.js'
import { leftPenniless, rescueLoanGranted, rescueLoanRepaid } from './events.js'
import { endPolicy } from './insurance.js'
import {
  type CosmosContext,
  type CosmosState,
  type CosmosStep,
  editionOf,
  type Loan,
  type LoanStep,
} from './state.js'
import { START } from './sums.js'

const LOAN_LAPS = 2

const stages = [sellingCheapest]

export function capitalOf(state: CosmosState, seat: Seat): Money {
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
function settleBankruptcy(context: CosmosContext, seat: Seat, claims: readonly Claim[]): void {
  raiseCash(context, stages, seat, totalOf(claims))
  payWhileCashLasts(context, seat, claims)
  for (const planet of planetsOf(context.state, seat)) handToBank(context, seat, planet)
  pay(context, seat, BANK, cashOf(context.state, seat), 'estate')
  endPolicy(context, seat)
  liftDelay(context, seat)
}

function goBankrupt(context: CosmosContext, seat: Seat, claims: readonly Claim[]): void {
  settleBankruptcy(context, seat, claims)
  const { hasBorrowed, laps } = playerAt(context.state, seat)
  if (hasBorrowed || !context.state.options.loan) return context.emit(eliminated, { seat })

  const { loan, loanRepayment } = editionOf(context.state)
  context.dropSteps(seat)
  context.emit(rescueLoanGranted, { seat, owed: loanRepayment, dueLap: laps + LOAN_LAPS })
  pay(context, BANK, seat, loan, 'loan')
  place(context, seat, START)
}

export function resign(context: CosmosContext, seat: Seat): void {
  settleBankruptcy(context, seat, openDebtOf(context.state, seat))
  context.emit(eliminated, { seat })
}

export const insolvency: Insolvency<CosmosState, CosmosStep> = {
  raisable: planetsValue,
  sales,
  stages,
  ruin: goBankrupt,
}

export const loanSteps: Handlers<CosmosState, CosmosStep, LoanStep> = {
  solvency(context, { seat }) {
    if (capitalOf(context.state, seat) > 0) return
    context.emit(leftPenniless, { seat })
    goBankrupt(context, seat, [])
  },

  repayLoan(context, { seat }) {
    const { loan, laps, cash } = playerAt(context.state, seat)
    if (!loan) return
    const painless = cash >= loan.owed && capitalOf(context.state, seat) > loan.owed
    if (!painless && laps < loan.dueLap) return
    charge(context, seat, { to: BANK, amount: loan.owed, reason: 'repayment' })
    context.next({ step: 'closeLoan', seat })
  },

  closeLoan: (context, { seat }) => context.emit(rescueLoanRepaid, { seat }),
}
