import { counted, type Holding, holding } from '../../engine/holding.js'
import { playerAt, required, type Seat } from '../../engine/state.js'
import type { Phrase } from '../../engine/text.js'
import { maySee, type Viewer } from '../../engine/view.js'
import { capitalised } from '../../engine/wording.js'
import { deedHoldings } from '../../mechanics/deeds/holdings.js'
import { estate } from './estate.js'
import { colourName } from './market/colours.js'
import { coloursHeld, priceOf, sharesOf } from './market/shares.js'
import { type BusinessmanState, editionOf } from './state.js'

/** A rival sees only how many exchange cards a seat has. */
function handOf(state: BusinessmanState, seat: Seat, viewer: Viewer): Holding[] {
  const { hand } = playerAt(state, seat)
  if (!maySee(viewer, seat)) {
    return counted(hand.length, {
      key: 'hand',
      kind: 'card',
      label: () => ({ ru: 'Карточки биржи', en: 'Exchange cards' }),
    })
  }
  return [...new Set(hand)].map((card) =>
    holding({
      key: card,
      kind: 'card',
      label: required(editionOf(state).exchangeCards.get(card), 'card').text,
      count: hand.filter((each) => each === card).length,
    }),
  )
}

export function holdingsOf(state: BusinessmanState, seat: Seat, viewer: Viewer): Holding[] {
  const shares = coloursHeld(state, seat).map((colour) => {
    const count = sharesOf(state, seat)[colour]
    const label: Phrase = (say) => {
      const name = capitalised(colourName(colour, say))
      return { ru: `${name} акции`, en: `${name} shares` }
    }
    return holding({
      key: `shares-${colour}`,
      kind: 'shares',
      label,
      count,
      value: count * priceOf(state, colour),
    })
  })
  return [...deedHoldings(estate, state, seat), ...shares, ...handOf(state, seat, viewer)]
}
