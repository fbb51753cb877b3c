import type { Seat } from '../../../rules/engine/state.js'
import { viewEvent } from '../../../rules/engine/view.js'
import { isOf } from '../../../rules/engine/scene.js'
import { MAIN_CURRENCY, paid, paymentLabel } from '../../../rules/mechanics/money.js'
import type { Move } from '../store/log.js'
import type { Localiser } from '../views/context.js'
import type { Recap } from './shape.js'

/** Payments of one name that went the same way. A reason may have several names, such as a fine and a windfall. */
export interface Flow {
  readonly reason: string
  readonly label: string
  amount: number
}

/** Adds up a seat's payments in the main currency. */
export class CashFlows {
  private readonly flows = new Map<string, Flow>()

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
  }

  /** The largest first. */
  list(): Flow[] {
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
}

function bySize(one: Flow, other: Flow): number {
  return Math.abs(other.amount) - Math.abs(one.amount)
}
