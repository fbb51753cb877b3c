import type { BoxPreviewQuery, PrintedFigureFragment } from '../../generated/graphql'

export type Box = BoxPreviewQuery['title']

/** What is tapped to edit it: a cell, a card, or a figure of the whole game. */
export interface Part {
  id: string
  heading: string
  /** A card's text, or what a cell does. */
  text: string | null
  figures: PrintedFigureFragment[]
}

export function isChanged({ figures }: Part): boolean {
  return figures.some(({ value, printed }) => value !== printed)
}

/** By index. */
export function cellParts({ board }: Box, figures: PrintedFigureFragment[]): Part[] {
  return board.map(({ index, name, note }) => ({
    id: `cell ${index}`,
    heading: name,
    text: note,
    figures: figures.filter(({ cells }) => cells.includes(index)),
  }))
}

/** The cards that the printed deck lacks, and that a game may add, come last. */
export function cardParts(deck: Box['decks'][number], figures: PrintedFigureFragment[]): Part[] {
  const own = figures.filter(({ card }) => card?.startsWith(`${deck.key}.`))
  const parts = [...new Map(own.map(({ card, subject }) => [card, subject]))].map(([card, printedText]) => ({
    id: `card ${card ?? ''}`,
    heading: deck.name,
    text: deck.cards.find(({ key }) => key === card)?.text ?? printedText,
    figures: own.filter((figure) => figure.card === card),
  }))
  const isExtra = (part: Part): number => Number(copiesOf(part)?.printed === 0)
  return parts.sort((one, other) => isExtra(one) - isExtra(other))
}

export function copiesOf({ figures }: Part): PrintedFigureFragment | undefined {
  return figures.find(({ key, card }) => card !== null && key.endsWith('.count'))
}

/** Every figure that is no one cell's or card's own. */
export function sumParts(figures: PrintedFigureFragment[]): Part[] {
  return figures
    .filter(({ subject, cells, card }) => subject === null || (cells.length === 0 && card === null))
    .map((figure) => ({ id: `sum ${figure.key}`, heading: figure.label, text: null, figures: [figure] }))
}
