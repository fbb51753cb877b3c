import { type Briefing, type Briefings, extended, figure } from '../../../engine/briefing.js'
import { debtBriefing } from '../../../mechanics/briefings/debt.js'
import { sumAsked } from '../../../mechanics/briefings/details.js'
import { estateStages, estateWarnings } from '../../../mechanics/briefings/estate.js'
import { offerBriefing } from '../../../mechanics/briefings/offer.js'
import { type PropertyTerms, reachOf } from '../../../mechanics/briefings/plots.js'
import { purchaseBriefing, STAYS_FREE } from '../../../mechanics/briefings/purchase.js'
import { turnBriefing } from '../../../mechanics/briefings/turn.js'
import { rentDoubledByGroup } from '../../../mechanics/deeds/deeds.js'
import { positionOf } from '../../../mechanics/track.js'
import { turnoverTaxOn } from '../drawing.js'
import { estate, insolvency } from '../estate.js'
import type { BusinessmanState, BusinessmanStep } from '../state.js'
import { track } from '../track.js'
import { crossingBriefings } from './crossing.js'
import { marketBriefings } from './market.js'
import { rouletteBriefings } from './roulette.js'

const terms: PropertyTerms<BusinessmanState> = {
  plots: estate.plots,
  rentLabel: ['Плата за наём', 'Rent'],
  rentOf: rentDoubledByGroup,
  reach: (state, seat) => reachOf(track.ahead, positionOf(state, seat), 2),
  insolvency,
}

const onEstate = estateWarnings(terms, estate)

const turnover: Pick<Briefing<BusinessmanState>, 'details'> = {
  details: (situation) => [
    figure(
      'turnoverTax',
      ['Налог с оборота, если следом выпадет его карточка', 'Turnover tax, if its card comes next'],
      turnoverTaxOn(sumAsked(situation)),
    ),
  ],
}

export const briefings: Briefings<BusinessmanState, BusinessmanStep> = {
  turn: extended(turnBriefing(terms), onEstate),
  purchase: extended(purchaseBriefing(terms, estateStages(estate), STAYS_FREE), turnover, onEstate),
  debt: extended(debtBriefing(terms), onEstate),
  offer: offerBriefing(terms),
  ...marketBriefings,
  ...rouletteBriefings,
  ...crossingBriefings,
}
