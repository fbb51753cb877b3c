import { type CellIndex, type Money, required, type Seat } from '../../../engine/state.js'
import type { Deed } from '../../deeds/deeds.js'
import type { Lot } from './board.js'

/** The owner of a plot on which rent is paid to the bank. */
export const THE_BANK: Seat = -1
export const FREE: Readonly<Deed> = { owner: null, mortgaged: false, level: 0 }

/** As `Array.with`, which is several times slower. */
function replaced<Item>(items: readonly Item[], at: number, item: Item): Item[] {
  const copy = items.slice()
  copy[at] = item
  return copy
}

/** Who has what, now or after moves that are being weighed. Each change makes a new position. */
export class Position {
  constructor(
    readonly cash: readonly Money[],
    readonly worth: readonly Money[],
    /** By cell. */
    readonly deeds: readonly Readonly<Deed>[],
  ) {}

  cashOf(seat: Seat): Money {
    return required(this.cash[seat], 'seat')
  }

  deed(cell: CellIndex): Readonly<Deed> {
    return this.deeds[cell] ?? FREE
  }

  /** How many plots of this one's group a seat owns. */
  held({ siblings }: Lot, seat: Seat): number {
    let count = 0
    for (const cell of siblings) if (this.deed(cell).owner === seat) count++
    return count
  }

  ownsGroup(lot: Lot, seat: Seat): boolean {
    return lot.siblings.length > 1 && this.held(lot, seat) === lot.siblings.length
  }

  paying(seat: Seat, sum: Money): Position {
    return this.changing(seat, -sum, -sum, this.deeds)
  }

  /** Gives a seat a plot, from the bank or from a rival. A sum paid for it goes to the bank. */
  acquiring(seat: Seat, { cell, price }: Lot, paid: Money = 0): Position {
    const deed = this.deed(cell)
    const deeds = replaced(this.deeds, cell, { owner: seat, mortgaged: false, level: deed.level })
    const after = this.changing(seat, -paid, price - paid, deeds)
    return deed.owner === null || deed.owner === THE_BANK
      ? after
      : after.changing(deed.owner, 0, -price, deeds)
  }

  mortgaging(seat: Seat, { cell, raises }: Lot): Position {
    return this.changing(
      seat,
      raises,
      0,
      replaced(this.deeds, cell, { owner: seat, mortgaged: true, level: 0 }),
    )
  }

  selling(seat: Seat, { cell, price }: Lot): Position {
    return this.changing(
      seat,
      price,
      0,
      replaced(this.deeds, cell, { owner: THE_BANK, mortgaged: false, level: 0 }),
    )
  }

  redeeming(seat: Seat, { cell, raises, redemption }: Lot): Position {
    const deeds = replaced(this.deeds, cell, { owner: seat, mortgaged: false, level: 0 })
    return this.changing(seat, -redemption, raises - redemption, deeds)
  }

  building(seat: Seat, { cell, buildingPrice }: Lot): Position {
    const deeds = replaced(this.deeds, cell, {
      owner: seat,
      mortgaged: false,
      level: this.deed(cell).level + 1,
    })
    return this.changing(seat, -buildingPrice, 0, deeds)
  }

  withDeeds(deeds: Position['deeds']): Position {
    return new Position(this.cash, this.worth, deeds)
  }

  private changing(seat: Seat, cash: Money, worth: Money, deeds: Position['deeds']): Position {
    return new Position(
      replaced(this.cash, seat, this.cashOf(seat) + cash),
      replaced(this.worth, seat, required(this.worth[seat], 'seat') + worth),
      deeds,
    )
  }
}
