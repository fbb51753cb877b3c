// `makler/client` imports this, so it must not load the titles or zod.
import type { Offer } from '../engine/action.js'
import { describeObjection, type Objection } from '../engine/objection.js'
import { required } from '../engine/state.js'
import { objectionTo } from '../mechanics/trade/terms.js'
import type * as published from './bot-file.js'
import type { DecisionOutline, DeferredData, LegalActionData, ObservationData } from './observation-data.js'
import { readOffer } from './read-action.js'

export function deferred(data: ObservationData | DeferredData): DeferredData {
  return 'whole' in data ? data : { outline: data, whole: () => data }
}

/** What a bot file is handed. It is a copy of the data, with the functions that the standard bot has. */
export function toObservation(data: ObservationData | DeferredData): published.Observation {
  const { outline, whole } = deferred(data)
  const { title, options, board, circle, seats, view, decision } = outline
  let known: unknown
  return {
    title,
    options: asJson(options),
    board: asJson(board),
    circle,
    seats: asJson(seats),
    view: asJson(view),
    decision: toDecision(decision, whole),
    get known() {
      return (known ??= asJson(whole().known))
    },
    set known(value) {
      known = value
    },
  }
}

export function toDecision(
  { actions, ...fields }: DecisionOutline,
  whole: () => ObservationData,
): published.Decision {
  const legal = actions.map((action, index): published.LegalAction => {
    const data = (): LegalActionData => required(whole().decision.actions[index], 'action')
    const copy = Object.assign(asJson({ ...action, offer: undefined }), {
      label: () => ({ ...data().label }),
    })
    return action.offer ? { ...copy, offer: offerTerms(whole) } : copy
  })
  return { ...asJson(fields), prompt: () => ({ ...whole().decision.prompt }), actions: legal }
}

/** Why the deciding seat may not make this offer, or null if it may. */
export function offerObjection(data: ObservationData, offer: Offer): Objection | null {
  return objectionTo(data.known.position.state, tradableIn(data), data.decision.seat, offer)
}

function tradableIn({ decision }: ObservationData): NonNullable<LegalActionData['offer']>['tradable'] {
  return decision.actions.find(({ offer }) => offer)?.offer?.tradable ?? []
}

function offerTerms(whole: () => ObservationData): published.OfferTerms {
  return {
    tradable: () => asJson(tradableIn(whole())).map((item) => ({ ...item, label: () => item.label })),
    objection(offer) {
      try {
        const objection = offerObjection(whole(), readOffer(offer))
        return objection && describeObjection(objection)
      } catch (error) {
        return (error as Error).message
      }
    },
  }
}

/** A deep copy as JSON would carry it, with no undefined field and no negative zero, but several times quicker. */
export function asJson<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value === 0 ? (0 as T) : value
  if (Array.isArray(value)) return value.map(asJson) as T
  const copy = {} as T
  for (const field in value) if (value[field] !== undefined) copy[field] = asJson(value[field])
  return copy
}
