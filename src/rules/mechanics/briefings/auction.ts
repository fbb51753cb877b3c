import { type Briefing, type Detail, fact, figure, type Situation } from '../../engine/briefing.js'
import { isPlaying, type Money } from '../../engine/state.js'
import type { Pair } from '../../engine/wording.js'
import { standingBids } from '../auction/bidding.js'
import { auctionOf, type AuctionState } from '../auction/events.js'
import { plotAt } from '../deeds/deeds.js'
import { cashDetail, cellOf, priceDetail, sumAsked } from './details.js'
import { plotDetails, type PropertyTerms } from './plots.js'

const PAYMENT: Pair = ['Сколько платит победитель', 'What the winner pays']
const TIE: Pair = ['При равных ставках', 'If bids are equal']

function sealedDetails({ state, say }: Situation<AuctionState>): Detail[] {
  const order = auctionOf(state)
    .bidders.filter(({ seat }) => isPlaying(state, seat))
    .map(({ seat }) => say.seat(seat))
    .join(', ')
  return [
    fact('payment', PAYMENT, [
      'На шаг больше второй ставки, но не больше своего предела и не меньше своей наименьшей ставки.',
      'One step over the second bid, but no more than their ceiling and no less than their lowest bid.',
    ]),
    fact('tie', TIE, [
      `Побеждает тот, кто раньше в этом списке: ${order}.`,
      `The first in this order wins: ${order}.`,
    ]),
  ]
}

function openDetails({ state, say }: Situation<AuctionState>): Detail[] {
  const [leader] = standingBids(state)
  const leading =
    leader &&
    fact(
      'leadingBid',
      ['Лучшая ставка', 'Leading bid'],
      `${say.seat(leader.seat)}: ${say.money(leader.amount)}`,
      leader.amount,
    )
  return [
    ...(leading ? [leading] : []),
    fact('payment', PAYMENT, ['Свою последнюю ставку.', 'Their last bid.']),
    fact('tie', TIE, [
      'Равных не бывает: каждая ставка хотя бы на шаг выше прежней.',
      'They cannot be: each bid must beat the last by a step.',
    ]),
  ]
}

/** `ifUnsold` says what happens when nobody bids. */
export function auctionBriefing<State extends AuctionState>(
  terms: PropertyTerms<State>,
  { step }: { readonly step: (state: State) => Money },
  ifUnsold: Pair,
): Briefing<State> {
  return {
    waiting(situation) {
      const cell = situation.say.cell(cellOf(situation))
      return [`обдумывает ставку на торгах за ${cell}.`, `is to bid or pass in the auction for ${cell}.`]
    },
    details(situation) {
      const plot = plotAt(terms.plots(situation.state), cellOf(situation))
      return [
        priceDetail(plot.price),
        figure('lowestBid', ['Наименьшая ставка', 'Lowest bid'], sumAsked(situation)),
        figure('step', ['Шаг торгов', 'Bidding step'], step(situation.state)),
        cashDetail(situation),
        ...(auctionOf(situation.state).sealed ? sealedDetails(situation) : openDetails(situation)),
        ...plotDetails(terms, situation, plot),
        fact('ifUnsold', ['Если ставок не будет', 'If nobody bids'], ifUnsold),
      ]
    },
    warnings: ({ state }, { kind }) =>
      kind === 'pass' && !auctionOf(state).sealed
        ? [['После паса вернуться в эти торги нельзя.', 'After a pass you cannot bid in this auction again.']]
        : [],
  }
}
