import type { Builder } from '../builder.js'

export function addDecisions(builder: Builder): void {
  const sum = { type: 'Money', nullable: true } as const

  builder.objectType('Decision', {
    description: 'A question that a seat must answer. A seat owes one at most.',
    fields: (t) => ({
      id: t.exposeID('id', { description: 'It stays the same while other seats answer theirs.' }),
      seat: t.exposeInt('seat', { description: 'Who must answer.' }),
      kind: t.exposeString('kind', { description: 'What sort of question it is, for programs.' }),
      prompt: t.string({
        description: "The question, in the reader's language.",
        resolve: ({ prompt }) => prompt(),
      }),
      cell: t.exposeInt('cell', { nullable: true, description: 'The cell that it is about.' }),
      sum: t.expose('sum', { ...sum, description: 'The price or the debt.' }),
      offer: t.expose('offer', { type: 'Offer', nullable: true, description: 'The offer to answer.' }),
      card: t.expose('card', { type: 'Card', nullable: true, description: 'The card that was drawn.' }),
      deadline: t.expose('deadline', {
        type: 'DateTime',
        nullable: true,
        description: 'When the safe default will be played.',
      }),
      actions: t.expose('actions', {
        type: ['LegalAction'],
        description: 'Empty unless the reader holds the seat.',
      }),
    }),
  })

  builder.objectType('LegalAction', {
    description:
      'One answer to a decision. Send its kind and target back, with an amount or offer if it needs one.',
    fields: (t) => ({
      kind: t.exposeString('kind', {
        description: '`roll`, `buy`, `bid`, `pass` and so on. Expect new ones.',
      }),
      target: t.exposeString('target', {
        nullable: true,
        description: 'Opaque. It tells actions of a kind apart.',
      }),
      amount: t.expose('amount', {
        type: 'AmountRange',
        nullable: true,
        description: 'Present if one is needed.',
      }),
      cell: t.exposeInt('cell', { nullable: true, description: 'The cell that it is about.' }),
      card: t.expose('card', { type: 'Card', nullable: true, description: 'The card that it is about.' }),
      cashDelta: t.expose('cashDelta', { ...sum, description: 'What it does to cash, where that is known.' }),
      cashflowDelta: t.expose('cashflowDelta', { ...sum, description: 'What it does to regular income.' }),
      needsOffer: t.exposeBoolean('needsOffer', { description: 'Whether an offer must be sent with it.' }),
      tradable: t.field({
        type: ['Tradable'],
        nullable: true,
        description: 'What that offer may hold.',
        resolve: ({ tradable }) => tradable?.(),
      }),
      isDefault: t.exposeBoolean('isDefault', {
        description: 'True of exactly one action in a decision, which needs no amount and no offer.',
      }),
      label: t.string({
        description: "For a button, in the reader's language.",
        resolve: ({ label }) => label(),
      }),
    }),
  })

  builder.objectType('AmountRange', {
    description: 'The amounts that may be sent: min + k·step, up to max.',
    fields: (t) => ({
      min: t.expose('min', { type: 'Money', description: 'The least.' }),
      max: t.expose('max', { type: 'Money', description: 'The most.' }),
      step: t.expose('step', { type: 'Money', description: 'The gap between two amounts.' }),
      unit: t.exposeString('unit', { description: 'A currency, or what is counted: `main`, `shares`.' }),
    }),
  })

  builder.objectType('Tradable', {
    description: 'Something that an offer may hold.',
    fields: (t) => ({
      seat: t.exposeInt('seat', { description: 'Who has it.' }),
      item: t.exposeString('item', { description: 'What to put among the items of a bundle.' }),
      cell: t.exposeInt('cell', { nullable: true, description: 'Its cell, if it is one.' }),
      label: t.string({
        description: "Its name, in the reader's language.",
        resolve: ({ label }) => label(),
      }),
    }),
  })

  builder.objectType('Offer', {
    description: 'A proposed trade.',
    fields: (t) => ({
      from: t.exposeInt('from', { description: 'The seat that proposes it.' }),
      to: t.exposeInt('to', { description: 'The seat that may accept it.' }),
      give: t.expose('give', { type: 'Bundle', description: 'What the proposer gives.' }),
      take: t.expose('take', { type: 'Bundle', description: 'What the proposer gets.' }),
    }),
  })

  builder.objectType('Bundle', {
    description: 'One side of a trade.',
    fields: (t) => ({
      items: t.exposeStringList('items', { description: 'As `Tradable.item` names them.' }),
      cash: t.expose('cash', { type: 'Money', description: 'The money.' }),
    }),
  })
}
