import type { Lapse } from '../../../rules/bots/orders.js'
import type { SeatRecord } from '../store/seats.js'
import type { Localiser } from '../views/context.js'
import { lapseText } from '../views/lapses.js'
import { MAX_LAPSES, type RecapLapse } from './shape.js'

/** A lapse as it is stored, with the move whose recap tells of it. One stored by release 1.0.0 has no move. */
type DatedLapse = Lapse & { readonly recapSeq?: number }

/** Dates the orders of a seat that have lapsed since an earlier version of it. */
export function dateLapses(seat: SeatRecord, earlier: SeatRecord | undefined, recapSeq: number): SeatRecord {
  const isOld = (lapse: Lapse): boolean => earlier?.orders.lapsed.includes(lapse) ?? false
  if (seat.orders.lapsed.every(isOld)) return seat
  const lapsed = seat.orders.lapsed.map((lapse): DatedLapse =>
    isOld(lapse) ? lapse : { ...lapse, recapSeq },
  )
  return { ...seat, orders: { ...seat.orders, lapsed } }
}

export function lapsedOrders(localiser: Localiser, { orders }: SeatRecord, fromSeq: number): RecapLapse[] {
  return orders.lapsed
    .filter(({ recapSeq = 0 }: DatedLapse) => recapSeq > fromSeq)
    .slice(-MAX_LAPSES)
    .map((lapse) => ({
      kind: 'order',
      id: null,
      reason: lapse.reason,
      text: localiser.word(lapseText(lapse)),
    }))
}
