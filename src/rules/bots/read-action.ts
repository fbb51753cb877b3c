import type { Action, Bundle, Offer } from '../engine/action.js'

/** Takes an action's fields from whatever a program gave, or throws a `TypeError` that names the wrong one. */
export function readAction(value: unknown): Action {
  const { kind, target, amount, offer } = fieldsOf(value, 'An action', '{ kind: "roll" }')
  if (typeof kind !== 'string') throw new TypeError('An action needs a kind, as in { kind: "roll" }.')
  if (isGiven(target) && typeof target !== 'string') {
    throw new TypeError('The target must be a string, as the legal action has it.')
  }
  return {
    kind,
    ...(typeof target === 'string' && { target }),
    ...(isGiven(amount) && { amount: whole(amount, 'The amount') }),
    ...(isGiven(offer) && { offer: readOffer(offer) }),
  }
}

/** As in the API, a side may leave out its items or its cash. */
export function readOffer(value: unknown): Offer {
  const { to, give, take } = fieldsOf(value, 'An offer', '{ to, give, take }')
  return {
    to: whole(to, 'offer.to'),
    give: readBundle(give, 'offer.give'),
    take: readBundle(take, 'offer.take'),
  }
}

function readBundle(value: unknown, name: string): Bundle {
  const fields = fieldsOf(value, name, '{ items: ["cell-1"], cash: 0 }')
  const items = fields.items ?? []
  if (!Array.isArray(items) || !items.every((item) => typeof item === 'string')) {
    throw new TypeError(`${name}.items must be a list of strings, such as ["cell-1"].`)
  }
  return { items: [...items], cash: whole(fields.cash ?? 0, `${name}.cash`) }
}

function fieldsOf(value: unknown, name: string, example: string): Readonly<Record<string, unknown>> {
  if (typeof value === 'object' && value !== null) return value as Record<string, unknown>
  throw new TypeError(`${name} must be an object, such as ${example}.`)
}

function whole(value: unknown, name: string): number {
  if (typeof value === 'number' && Number.isSafeInteger(value)) return value
  throw new TypeError(`${name} must be a whole number.`)
}

function isGiven(value: unknown): boolean {
  return value !== undefined && value !== null
}
