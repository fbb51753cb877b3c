import { z } from 'zod'
import { key, list, money, record, whole } from '../../../rules/engine/fields.js'
import { text } from './common.js'

const place = record('Place', 'A rectangle on the drawn board, in cells from its top left corner.', {
  x: z.number(),
  y: z.number(),
  width: z.number(),
  height: z.number(),
})

const cell = record('Cell', 'A cell of the board, as printed.', {
  index: whole('Its number, from 0.'),
  kind: key('What sort of cell it is.'),
  name: text('Its name.'),
  place,
  group: key('The group that it belongs to.').optional(),
  colour: text('A CSS colour.').optional(),
  price: money('What it costs to buy.').optional(),
  rents: list(money('A rent.'), 'Its rent at each level.').optional(),
  buildingPrice: money('What a building on it costs.').optional(),
  amount: money('What it pays or, if negative, costs.').optional(),
  note: text('What it does, where its figures do not say.').optional(),
})

export const card = record('Card', 'A card, as printed.', {
  id: key('`<deck>.<name>`. Copies of a card share it.'),
  deck: key('The deck that it belongs to.'),
  kind: key('What sort of card it is.'),
  count: whole('How many copies the deck holds.'),
  text: text('What it says.'),
  cell: whole('The cell that it names.').optional(),
  amount: money('The sum that it names.').optional(),
})

const deck = record('Deck', 'A deck, as printed.', {
  id: key('Unique within the title.'),
  name: text('Its name.'),
  cards: list(card, 'In the order that the first shuffle starts from.'),
})

export const components = record('Components', 'What comes in the box.', {
  board: list(cell, 'The cells, in order.'),
  decks: list(deck, 'The decks.'),
})
