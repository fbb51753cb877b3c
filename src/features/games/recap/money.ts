import type { Seat } from '../../../rules/engine/state.js'
import { viewEvent } from '../../../rules/engine/view.js'
import { isOf } from '../../../rules/engine/scene.js'
import { MAIN_CURRENCY, paid, paymentLabel } from '../../../rules/mechanics/money.js'
import type { Move } from '../store/log.js'
import type { Localiser } from '../views/context.js'
import type { Recap } from './shape.js'

const MAX_REVERSIBLE_PAYMENTS = 100

/** Payments of one name that went the same way. A reason may have several names, such as a fine and a windfall. */
export interface Flow {
  readonly reason: string
  readonly label: string
  amount: number
}

/** Adds up a seat's payments in the main currency. */
export class CashFlows {
  private readonly flows = new Map<string, Flow>()
  /** The latest payments, which a take-back may reverse. */
  private readonly latest: { flow: Flow; amount: number }[] = []
  /** How much of each flow was taken back, or is such a refund. */
  private readonly undone = new Map<Flow, number>()

  constructor(
    private readonly localiser: Localiser,
    private readonly seat: Seat,
  ) {}

  /** Counts the event at this place in a move, if it changes the seat's cash. */
  add({ events }: Move, index: number): void {
    const { localiser, seat } = this
    const event = events[index]
    if (!isOf(paid, event) || event.currency !== MAIN_CURRENCY) return
    const sign = Number(event.to === seat) - Number(event.from === seat)
    if (sign === 0) return
    // A label may draw on the move's other events, so those must be without the secrets of rivals.
    const seen = events.map((each) => viewEvent(localiser.title, each, { seat, gameOver: false }))
    const label = localiser.word(paymentLabel(seen, index))
    const key = `${event.reason} ${sign} ${label}`
    const flow = this.flows.get(key) ?? { reason: event.reason, label, amount: 0 }
    flow.amount += sign * event.amount
    this.flows.set(key, flow)
    this.pairUp(flow, sign * event.amount)
  }

  /** What is worth a line: not the starting cash, nor a payment that was taken back and its refund. */
  news(): Flow[] {
    return this.list()
      .map((flow) => ({ ...flow, amount: flow.amount - (this.undone.get(flow) ?? 0) }))
      .filter(({ reason, amount }) => reason !== 'setup' && amount !== 0)
  }

  /** The largest first. */
  private list(): Flow[] {
    return [...this.flows.values()].sort(bySize)
  }

  byReason(): Recap['money'] {
    const flows = this.list()
    return [...new Set(flows.map(({ reason }) => reason))]
      .map((reason) => {
        const own = flows.filter((flow) => flow.reason === reason)
        const labels = new Set(own.map(({ label }) => label))
        return {
          reason,
          label: [...labels].join(' / '),
          amount: own.reduce((sum, { amount }) => sum + amount, 0),
        }
      })
      .filter(({ amount }) => amount !== 0)
      .sort(bySize)
  }

  /** Moves are undone latest first, so a refund belongs to the last payment that still stands. */
  private pairUp(flow: Flow, amount: number): void {
    if (flow.reason !== 'takeBack') {
      if (this.latest.push({ flow, amount }) > MAX_REVERSIBLE_PAYMENTS) this.latest.shift()
      return
    }
    const original = this.latest.pop()
    if (original?.amount !== -amount) return
    for (const each of [original, { flow, amount }])
      this.undone.set(each.flow, (this.undone.get(each.flow) ?? 0) + each.amount)
  }
}

function bySize(one: Flow, other: Flow): number {
  return Math.abs(other.amount) - Math.abs(one.amount)
}
