import {
  deprecated,
  float,
  id,
  list,
  money,
  object,
  type Shown,
  text,
  whole,
} from '../../../operations/fields.js'
import { type Card, deckOf } from '../../../rules/engine/components.js'
import { type CardId, required } from '../../../rules/engine/state.js'
import type { Localiser } from './context.js'

const cell = object('Cell', 'A cell of the board, as printed.', {
  index: whole('Its number, from 0.'),
  kind: text('What sort of cell it is, for programs.'),
  name: text('Its name.'),
  place: object('Place', 'A rectangle on the drawn board, measured in cells from its top left corner.', {
    x: float('The left edge.'),
    y: float('The top edge.'),
    width: float('How wide.'),
    height: float('How high.'),
  }).describe('Where to draw it.'),
  group: text('The group that it belongs to.').optional(),
  colour: text('A CSS colour.').optional(),
  price: money('What it costs to buy.').optional(),
  rents: list(money('A rent.'), 'Its rent at each level.').optional(),
  buildingPrice: money('What a building on it costs.').optional(),
  amount: money('What it pays or, if negative, costs.').optional(),
  note: text('What it does, where its figures do not say.').optional(),
})

export const cardShape = object('Card', 'A card, as printed.', {
  key: text('`<deck>.<name>`, as events and figures name it. Copies of a card share it.'),
  id: deprecated(
    id('Its key.'),
    'Use `key`. Titles and changed figures give one id to different cards, which a cache mixes up.',
  ),
  deck: id('The key of its deck.'),
  kind: text('What sort of card it is, for programs.'),
  count: whole('How many copies the deck holds.'),
  text: text('What it says.'),
  cell: whole('The cell that it names.').optional(),
  amount: money('The sum that it names.').optional(),
})

const deck = object('Deck', 'A deck, as printed.', {
  key: text('Unique within the title.'),
  id: deprecated(id('Its key.'), 'Use `key`. Titles give one id to different decks, which a cache mixes up.'),
  name: text('Its name.'),
  cards: list(cardShape, 'In the order that the first shuffle starts from.'),
})

export const componentsShape = object('Components', 'What comes in the box.', {
  board: list(cell, 'The cells, in order.'),
  decks: list(deck, 'The decks.'),
})

export type CardView = Shown<typeof cardShape>

export function viewComponents(localiser: Localiser): Shown<typeof componentsShape> {
  return { board: viewBoard(localiser), decks: viewDecks(localiser) }
}

export function viewBoard(localiser: Localiser): Shown<typeof cell>[] {
  return localiser.title.components(localiser.options).cells.map((cell) => ({
    ...cell,
    name: cell.name[localiser.language],
    note: cell.note && localiser.word(cell.note),
  }))
}

/** The decks as they are printed, which says nothing of their order in a game. */
export function viewDecks(localiser: Localiser): Shown<typeof deck>[] {
  return localiser.title.components(localiser.options).decks.map(({ id, name, cards }) => ({
    key: id,
    id,
    name: name[localiser.language],
    cards: cards.map((card) => viewPrintedCard(localiser, card)),
  }))
}

export function viewCard(localiser: Localiser, id: CardId): CardView {
  const deck = localiser.title.components(localiser.options).decks.find((each) => each.id === deckOf(id))
  const card = deck?.cards.find((each) => each.id === id)
  return viewPrintedCard(localiser, required(card, `card ${id}`))
}

function viewPrintedCard(localiser: Localiser, { id, kind, count, cell, amount, text }: Card): CardView {
  return {
    key: id,
    id,
    deck: deckOf(id),
    kind,
    count,
    cell,
    amount,
    get text() {
      return localiser.word(text)
    },
  }
}
