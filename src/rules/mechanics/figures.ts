import type { Card, Cell, Deck } from '../engine/components.js'
import {
  countFigure,
  type FigureReader,
  type FigureOwner,
  type FigureSpec,
  sumFigure,
} from '../engine/figures.js'
import { defineObjection } from '../engine/objection.js'
import type { Money } from '../engine/state.js'
import type { Phrase } from '../engine/text.js'
import type { Pair } from '../engine/wording.js'
import type { Ladder } from './buildings/ladder.js'
import { type Face, type InDeck, makeDeck } from './cards/decks.js'

/* The figures that follow from a title's board, decks and pieces. */

/** Half of it, which a mortgage or a sale brings, is still something. */
const MIN_PRICE = 2
const MAX_COPIES = 20
const MAX_PIECES = 200

export function startingCashFigure(
  printed: Money,
  name: Pair = ['Начальный капитал', 'Starting cash'],
): FigureSpec {
  return sumFigure(name, printed, { min: 1 })
}

export function bidStepFigure(printed: Money): FigureSpec {
  return sumFigure(['Шаг торгов', 'Bidding step'], printed, { min: 1 })
}

export function priceFigure(name: Pair, printed: Money, unit = 'main'): FigureSpec {
  return sumFigure(name, printed, { min: MIN_PRICE, unit })
}

/** What a title calls the figures of a cell that can be owned. */
export interface DeedLabels {
  readonly rent: (cell: Cell, level: number) => Pair | Phrase
  readonly buildingPrice?: Pair
}

/** "Rent: two branches", from the glossary's `level.<n>`. A cell with one rent has the word alone. */
export function rentByLevel([ru, en]: Pair): DeedLabels['rent'] {
  return ({ rents = [] }, level) => {
    if (rents.length === 1) return [ru, en]
    return (say) => ({
      ru: `${ru}: ${say.term(`level.${level}`)}`,
      en: `${en}: ${say.term(`level.${level}`)}`,
    })
  }
}

/** A board under a game's figures: each cell's price, rents and building price, and any that `withFigures` gave it. */
export function adjustCells<C extends Cell>(
  figures: FigureReader,
  cells: readonly C[],
  labels: DeedLabels,
): C[] {
  return cells.map((cell) => {
    const { price, rents, buildingPrice } = cell
    const owner = cellOwner(cells, cell)
    const read = (field: string, spec: FigureSpec): Money => figures.readOne(field, spec, owner)
    const deed = {
      ...(price !== undefined && { price: read('price', priceFigure(['Цена', 'Price'], price)) }),
      ...(rents && {
        rents: rents.map((rent, level) => read(`rent.${level}`, sumFigure(labels.rent(cell, level), rent))),
      }),
      ...(buildingPrice !== undefined && {
        buildingPrice: read(
          'buildingPrice',
          priceFigure(labels.buildingPrice ?? ['Цена постройки', 'Building price'], buildingPrice),
        ),
      }),
    }
    return { ...cell, ...cell.reprint?.((specs) => figures.read(specs, owner)), ...deed }
  })
}

/** Cells of one name that each have figures, such as Business's lotteries, are told apart by the cell before. */
function cellOwner(cells: readonly Cell[], { index, name }: Cell): FigureOwner {
  const text: Phrase = (say) => {
    const own = say.cell(index)
    const namesakes = cells.filter((other) => other.reprint && other.name.en === name.en)
    if (namesakes.length < 2 || index === 0) return { ru: own, en: own }
    const before = say.cell(index - 1)
    return { ru: `${own} после клетки ${before}`, en: `${own} after ${before}` }
  }
  return { key: `cell.${index}`, cell: index, text }
}

const deckTooSmall = defineObjection(
  'DECK_TOO_SMALL',
  ({ deck, min }: { deck: string; min: number }, say) => ({
    en: `The figures “card.${deck}.*.count” leave too few cards in the ${say.deck(deck)} deck: it needs at least ${min}.`,
    ru: `Числа «card.${deck}.*.count» оставляют в колоде ${say.deck(deck)} слишком мало карточек: нужно не меньше ${min}.`,
  }),
  'figures',
)

/** A deck as a title lists it. A face with no copies is not in the printed deck, but a game may add it. */
export interface DeckList<F extends Face> extends Pick<Deck, 'id' | 'name'> {
  readonly faces: readonly (readonly [face: F, count: number])[]
  /** How many cards a game must leave in it, if more than one. */
  readonly minCards?: number
}

/** A deck under a game's figures: each card's copies, and any figures that `withFigures` gave it. Ids do not change. */
export function adjustDeck<F extends Face>(
  figures: FigureReader,
  { id, name, faces, minCards = 1 }: DeckList<F>,
): Deck<InDeck<F>> {
  const adjusted = faces.map(([face, printed]): [F, number] => {
    const owner = cardOwner(id, face)
    const own = printed > 0 ? face.reprint?.((specs) => figures.read(specs, owner)) : undefined
    const max = Math.max(MAX_COPIES, 2 * printed)
    const { count } = figures.read(
      { count: countFigure(['Штук в колоде', 'Copies'], printed, { max }) },
      owner,
    )
    return [{ ...face, ...own, name: face.name }, count]
  })
  if (adjusted.reduce((sum, [, count]) => sum + count, 0) < minCards)
    figures.refuse(deckTooSmall({ deck: id, min: minCards }))
  return makeDeck(id, name, adjusted)
}

function cardOwner(deck: string, face: Face): FigureOwner {
  const card: Card['id'] = `${deck}.${face.name}`
  return { key: `card.${card}`, card, text: face.text }
}

/** Buildings under a game's figures, which are `stock.<piece>`. */
export function adjustStock<Piece extends string>(
  figures: FigureReader,
  ladder: Ladder<Piece>,
  names: Readonly<Record<Piece, Pair>>,
): Ladder<Piece> {
  const supply = Object.entries<Pair>(names).map(([piece, name]) => [
    piece,
    figures.readOne(`stock.${piece}`, countFigure(name, ladder.supply[piece as Piece], { max: MAX_PIECES })),
  ])
  return { ...ladder, supply: Object.fromEntries(supply) as Record<Piece, number> }
}
