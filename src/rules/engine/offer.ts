import { z } from 'zod'
import { list, money, whole } from './fields.js'

const MAX_ITEMS = 200

const item = z
  .string()
  .min(1)
  .max(100)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u)

export const bundleFields = {
  items: list(item, 'As `Tradable.item` names them.').max(MAX_ITEMS).default([]),
  cash: money('The money.').default(0),
}

const bundle = z.object(bundleFields).meta({ title: 'Bundle', description: 'One side of a trade.' })

/** The one declaration of a trade, which actions, events, exports and both APIs share. */
export const offer = z
  .object({
    to: whole('The seat that may accept it.'),
    give: bundle.describe('What the proposer gives.'),
    take: bundle.describe('What the proposer gets.'),
  })
  .meta({ title: 'Offer', description: 'A proposed trade.' })

export type Bundle = z.output<typeof bundle>
export type Offer = z.output<typeof offer>

/** The same trade, as its recipient would propose it to the seat that made this offer. */
export function reversed(from: number, { give, take }: Offer): Offer {
  return { to: from, give: take, take: give }
}
