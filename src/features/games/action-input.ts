import { z } from 'zod'
import { line } from '../../operations/input.js'
import type { Action } from '../../rules/engine/action.js'

const name = line(100)
const bundle = z.object({ items: z.array(name).max(200).default([]), cash: z.int().default(0) })

export const offerInput = z.object({ to: z.int(), give: bundle, take: bundle })

/** An action in the one form in which it is stored, so that a repeat is equal to the original. */
export const actionInput = z
  .object({
    kind: name,
    target: name.nullish(),
    amount: z.int().nullish(),
    offer: offerInput.nullish(),
  })
  .transform(({ kind, target, amount, offer }): Action => ({
    kind,
    ...(typeof target === 'string' && { target }),
    ...(typeof amount === 'number' && { amount }),
    ...(offer && { offer }),
  }))
