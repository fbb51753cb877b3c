// `makler/client` imports this, so it must not load the titles or zod.
import type { LegalAction } from '../engine/action.js'
import { describeObjection } from '../engine/objection.js'
import { objectionTo } from '../mechanics/trade/terms.js'
import type * as published from './bot-file.js'
import type { LegalActionData, ObservationData } from './observation-data.js'
import { readOffer } from './read-action.js'

/** What a bot file is handed. It is a copy of the data, with the functions that the standard bot has. */
export function toObservation(data: ObservationData): published.Observation {
  const copy = asJson(data)
  const { prompt, actions } = copy.decision
  return {
    ...copy,
    decision: {
      ...copy.decision,
      prompt: () => prompt,
      actions: actions.map(({ label, offer, ...fields }) => ({
        ...fields,
        ...(offer && { offer: offerTerms(data, offer) }),
        label: () => label,
      })),
    },
  }
}

/** The legal actions as the engine checks them. */
export function legalActionsOf(data: ObservationData): LegalAction[] {
  const { state } = data.known.position
  return data.decision.actions.map(({ label, offer, ...fields }) => ({
    ...fields,
    offer: offer && {
      tradable: () => tradableIn(offer),
      objection: (proposed) => objectionTo(state, offer.tradable, data.decision.seat, proposed),
    },
    label: () => label,
  }))
}

type Terms = NonNullable<LegalActionData['offer']>

function tradableIn({ tradable }: Terms): published.Tradable[] {
  return tradable.map(({ label, ...item }) => ({ ...item, label: () => label }))
}

function offerTerms({ known, decision }: ObservationData, terms: Terms): published.OfferTerms {
  return {
    tradable: () => tradableIn(terms),
    objection(offer) {
      try {
        const objection = objectionTo(known.position.state, terms.tradable, decision.seat, readOffer(offer))
        return objection && describeObjection(objection)
      } catch (error) {
        return (error as Error).message
      }
    },
  }
}

/** A deep copy as JSON would carry it, with no undefined field and no negative zero, but several times quicker. */
function asJson<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value === 0 ? (0 as T) : value
  if (Array.isArray(value)) return value.map(asJson) as T
  const copy = {} as T
  for (const field in value) if (value[field] !== undefined) copy[field] = asJson(value[field])
  return copy
}
