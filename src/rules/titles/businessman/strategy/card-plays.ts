import { required } from '../../../engine/state.js'
import { editionFor } from '../edition.js'
import type { ByColour } from '../market/colours.js'
import { changesTo } from '../market/prices.js'
import type { BusinessmanObservation } from './limits.js'

export interface CardPlay {
  /** The target of its `playCard` action. */
  readonly target: string
  /** In points. */
  readonly changes: ByColour
}

/** Every way to play a card of the deciding seat's hand, at these prices in points. */
export function cardPlays({ view, decision, options }: BusinessmanObservation, prices: ByColour): CardPlay[] {
  return (view.players[decision.seat]?.hand ?? []).flatMap((card) =>
    required(editionFor(options).exchangeCards.get(card), 'card').plays.map(({ suffix, priceAfter }) => ({
      target: card + suffix,
      changes: changesTo({ prices }, priceAfter),
    })),
  )
}
