import type { CellIndex, Money } from './state.js'
import type { Phrase } from './text.js'

/** Something that a seat has besides cash, or owes. With its cash, the values add up to its net worth. */
export interface Holding {
  /** Unique among a seat's holdings, and the same for as long as the seat has it. */
  readonly key: string
  readonly kind: string
  readonly label: Phrase
  readonly cell?: CellIndex
  readonly count: number
  readonly level?: number
  readonly mortgaged: boolean
  /** What all of it adds to net worth; negative for a debt. */
  readonly value: Money
}

type Named = Pick<Holding, 'kind' | 'label'>

/** By default a holding is one thing of no value, and the only one of its kind. */
export function holding(fields: Named & Partial<Holding>): Holding {
  return { key: fields.kind, count: 1, mortgaged: false, value: 0, ...fields }
}

/** A holding that is counted, such as shares: nothing if there are none. */
export function counted(count: number, fields: Named & Partial<Holding>): Holding[] {
  return count > 0 ? [holding({ ...fields, count })] : []
}
