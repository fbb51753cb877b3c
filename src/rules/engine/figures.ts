import type { Objection } from './objection.js'
import type { CardId, CellIndex, FigureChanges, Money } from './state.js'
import type { Phrase, Text } from './text.js'
import { type Pair, textOf } from './wording.js'

/** With every sum at this bound, the longest game still adds up to less than a safe integer. */
export const MAX_SUM = 10_000_000

/** A number that a game may change, as a title declares it. */
export interface FigureSpec {
  /** What it is, without its cell or card: "Price". */
  readonly name: Pair | Phrase
  readonly printed: number
  readonly min: number
  readonly max: number
  /** `count`, `percent`, or the name of a currency. */
  readonly unit: string
  /** The cells that it is shown with, for a figure of the whole game such as the Start payment. */
  readonly cells?: readonly CellIndex[]
}

type Details = Partial<Pick<FigureSpec, 'min' | 'max' | 'unit' | 'cells'>>

export function sumFigure(name: FigureSpec['name'], printed: Money, details: Details = {}): FigureSpec {
  return { name, printed, min: 0, max: Math.max(MAX_SUM, 2 * printed), unit: 'main', ...details }
}

export function countFigure(
  name: FigureSpec['name'],
  printed: number,
  details: Details & { readonly max: number },
): FigureSpec {
  return { name, printed, min: 0, unit: 'count', ...details }
}

/** The cell or the card that some figures belong to. */
export interface FigureOwner {
  /** Begins their keys, as in `cell.3.price`. */
  readonly key: string
  readonly text: Phrase
  readonly cell?: CellIndex
  readonly card?: CardId
}

export interface Figure extends Omit<FigureSpec, 'name'> {
  /** Stored with games, so it never changes once released. */
  readonly key: string
  readonly name: Phrase
  readonly owner?: FigureOwner
  readonly value: number
}

/** Declares figures by name, and returns the values that this game gives them. */
export type ReadFigures = <Name extends string>(
  specs: Readonly<Record<Name, FigureSpec>>,
) => Readonly<Record<Name, number>>

/** Hands a game's figures to the function that builds its components, and lists those that were asked for. */
export class FigureReader {
  readonly figures: Figure[] = []
  readonly objections: Objection[] = []

  constructor(private readonly changes: FigureChanges) {}

  read<Name extends string>(
    specs: Readonly<Record<Name, FigureSpec>>,
    owner?: FigureOwner,
  ): Readonly<Record<Name, number>> {
    const values = Object.entries<FigureSpec>(specs).map(([field, spec]) => [
      field,
      this.readOne(field, spec, owner),
    ])
    return Object.fromEntries(values) as Record<Name, number>
  }

  /** For a figure whose name is computed, such as `rent.2`. */
  readOne(field: string, { name, printed, min, max, unit, cells }: FigureSpec, owner?: FigureOwner): number {
    const key = owner ? `${owner.key}.${field}` : field
    const value = this.changes[key] ?? printed
    const phrase = typeof name === 'function' ? name : (): Text => textOf(name)
    this.figures.push({ key, name: phrase, owner, value, printed, min, max, unit, cells })
    return value
  }

  /** Refuses a game whose figures are each within bounds, but cannot be played together. */
  refuse(objection: Objection): void {
    this.objections.push(objection)
  }
}

/** A cell or a card with figures of its own, which can be made again under a game's changes. */
export interface Reprintable {
  readonly reprint?: (read: ReadFigures) => object
}

/** Makes a cell or a card from its printed figures, and keeps the way to make it from others. */
export function withFigures<Name extends string, const Made extends object>(
  specs: Readonly<Record<Name, FigureSpec>>,
  make: (values: Readonly<Record<Name, number>>) => Made,
): Made & Reprintable {
  return { ...make(new FigureReader({}).read(specs)), reprint: (read) => make(read(specs)) }
}

/** `withFigures` for a cell or a card with one sum. */
export function withAmount<const Made extends object>(
  printed: Money,
  make: (amount: Money) => Made,
  details?: Details,
): Made & Reprintable {
  return withFigures({ amount: sumFigure(['Сумма', 'Amount'], printed, details) }, ({ amount }) =>
    make(amount),
  )
}
