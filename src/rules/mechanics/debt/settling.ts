import { preview } from '../../engine/preview.js'
import type { CoreState, Money, Seat } from '../../engine/state.js'
import type { Ask, Choice, Handlers, RuleContext } from '../../engine/rule-context.js'
import type { Phrase } from '../../engine/text.js'
import { cashOf } from '../money.js'
import {
  type Claim,
  debtOpened,
  debtSettled,
  type DebtState,
  type DebtStep,
  openDebtOf,
  payClaims,
  ruined,
  totalOf,
} from './debt.js'

/** One way of raising cash, which needs nothing more from the player. */
export interface Sale<State> {
  readonly label: Phrase
  readonly perform: (context: RuleContext<State>) => void
}

/** One stage of raising cash automatically: its next sale, or nothing once it is exhausted. */
export type Stage<State> = (state: State, seat: Seat, shortfall: Money) => Sale<State> | undefined

/** How a title treats a player who is short of cash. */
export interface Insolvency<State, Step> {
  /** What selling everything would bring in, not counting cash in hand. */
  readonly raisable: (state: State, seat: Seat) => Money
  /** How the debtor may raise cash by hand. */
  readonly sales: (state: State, seat: Seat) => readonly Choice<State, Step>[]
  /** How cash is raised automatically. Each stage is exhausted before the next begins. */
  readonly stages: readonly Stage<State>[]
  readonly ruin: (context: RuleContext<State, Step>, seat: Seat, unpaid: readonly Claim[]) => void
}

/** Sells in the order of the stages, and stops as soon as cash covers the sum. */
export function raiseCash<State extends CoreState>(
  context: RuleContext<State>,
  stages: readonly Stage<State>[],
  seat: Seat,
  sum: Money,
): void {
  for (const stage of stages) {
    while (cashOf(context.state, seat) < sum) {
      const sale = stage(context.state, seat, sum - cashOf(context.state, seat))
      if (!sale) break
      sale.perform(context)
    }
  }
}

export interface PlannedSales<State> {
  readonly sales: readonly Sale<State>[]
  readonly raised: Money
}

/** What `raiseCash` would sell, found by running it on a copy of the state. */
export function plannedSales<State extends CoreState>(
  state: State,
  stages: readonly Stage<State>[],
  seat: Seat,
  sum: Money,
): PlannedSales<State> {
  const sales: Sale<State>[] = []
  const noting = stages.map((stage): Stage<State> => (...need) => {
    const sale = stage(...need)
    if (sale) sales.push(sale)
    return sale
  })
  const after = preview(state, (context) => raiseCash(context, noting, seat, sum))
  return { sales, raised: cashOf(after, seat) - cashOf(state, seat) }
}

export function debtSteps<State extends DebtState, Step>(
  rules: Insolvency<State, Step | DebtStep>,
): Handlers<State, Step | DebtStep, DebtStep> {
  const question = (state: State, seat: Seat, sum: Money): Ask<State, Step | DebtStep> => ({
    seat,
    kind: 'debt',
    sum,
    prompt: (say) => ({
      ru: `Нужно заплатить ${say.money(sum)}. Соберите недостающее.`,
      en: `You owe ${say.money(sum)}. Raise what you lack.`,
    }),
    actions: [
      {
        kind: 'settle',
        isDefault: true,
        flow: 'stays',
        label: () => ({ ru: 'Собрать автоматически и заплатить', en: 'Raise it automatically and pay' }),
        perform: (context) => raiseCash(context, rules.stages, seat, sum),
      },
      ...rules.sales(state, seat).map((sale) => ({ ...sale, flow: 'stays' as const })),
    ],
  })

  return {
    charge(context, { seat, claims }) {
      const { state } = context
      const sum = totalOf(claims)
      const shortfall = sum - cashOf(state, seat)
      if (shortfall > 0 && shortfall > rules.raisable(state, seat)) {
        context.emit(ruined, { seat, sum })
        rules.ruin(context, seat, claims)
      } else if (shortfall > 0 && seat === state.turn.seat) {
        context.emit(debtOpened, { seat, claims: [...claims] })
        context.next({ step: 'debt', seat })
      } else {
        raiseCash(context, rules.stages, seat, sum)
        payClaims(context, seat, claims)
      }
    },

    debt: {
      ask(state, { seat }) {
        const sum = totalOf(openDebtOf(state, seat))
        return cashOf(state, seat) < sum ? [question(state, seat, sum)] : []
      },
      otherwise(context, { seat }) {
        payClaims(context, seat, openDebtOf(context.state, seat))
        context.emit(debtSettled, { seat })
      },
    },
  }
}
