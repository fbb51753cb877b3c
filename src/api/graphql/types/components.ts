import type { Builder } from '../builder.js'

export function addComponents(builder: Builder): void {
  builder.objectType('Place', {
    description: 'A rectangle on the drawn board, measured in cells from its top left corner.',
    fields: (t) => ({
      x: t.exposeFloat('x', { description: 'The left edge.' }),
      y: t.exposeFloat('y', { description: 'The top edge.' }),
      width: t.exposeFloat('width', { description: 'How wide.' }),
      height: t.exposeFloat('height', { description: 'How high.' }),
    }),
  })

  const sum = { type: 'Money', nullable: true } as const

  builder.objectType('Cell', {
    description: 'A cell of the board, as printed.',
    fields: (t) => ({
      index: t.exposeInt('index', { description: 'Its number, from 0.' }),
      kind: t.exposeString('kind', { description: 'What sort of cell it is, for programs.' }),
      name: t.exposeString('name', { description: 'Its name.' }),
      place: t.expose('place', { type: 'Place', description: 'Where to draw it.' }),
      group: t.exposeString('group', { nullable: true, description: 'The group that it belongs to.' }),
      colour: t.exposeString('colour', { nullable: true, description: 'A CSS colour.' }),
      price: t.expose('price', { ...sum, description: 'What it costs to buy.' }),
      rents: t.expose('rents', { type: ['Money'], nullable: true, description: 'Its rent at each level.' }),
      buildingPrice: t.expose('buildingPrice', { ...sum, description: 'What a building on it costs.' }),
      amount: t.expose('amount', { ...sum, description: 'What it pays or, if negative, costs.' }),
      note: t.string({
        nullable: true,
        description: 'What it does, where its figures do not say.',
        resolve: ({ note }) => note?.(),
      }),
    }),
  })

  builder.objectType('Card', {
    description: 'A card, as printed.',
    fields: (t) => ({
      id: t.exposeID('id', { description: '`<deck>.<name>`. Copies of a card share it.' }),
      deck: t.exposeID('deck', { description: 'The deck that it belongs to.' }),
      kind: t.exposeString('kind', { description: 'What sort of card it is, for programs.' }),
      count: t.exposeInt('count', { description: 'How many copies the deck holds.' }),
      text: t.string({ description: 'What it says.', resolve: ({ text }) => text() }),
      cell: t.exposeInt('cell', { nullable: true, description: 'The cell that it names.' }),
      amount: t.expose('amount', { ...sum, description: 'The sum that it names.' }),
    }),
  })

  builder.objectType('Deck', {
    description: 'A deck, as printed.',
    fields: (t) => ({
      id: t.exposeID('id', { description: 'Unique within the title.' }),
      name: t.exposeString('name', { description: 'Its name.' }),
      cards: t.expose('cards', {
        type: ['Card'],
        description: 'In the order that the first shuffle starts from.',
      }),
    }),
  })
}
