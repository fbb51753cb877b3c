import { type Briefing, type Briefings, extended, fact, figure } from '../../engine/briefing.js'
import { playerAt } from '../../engine/state.js'
import { auctionBriefing } from '../../mechanics/briefings/auction.js'
import { debtBriefing } from '../../mechanics/briefings/debt.js'
import { estateStages, estateWarnings } from '../../mechanics/briefings/estate.js'
import { offerBriefing } from '../../mechanics/briefings/offer.js'
import { type PropertyTerms, reachOf } from '../../mechanics/briefings/plots.js'
import { AUCTION_FOR_ALL, purchaseBriefing, STAYS_FREE } from '../../mechanics/briefings/purchase.js'
import { turnBriefing } from '../../mechanics/briefings/turn.js'
import { rentDoubledByGroup } from '../../mechanics/deeds/deeds.js'
import { positionOf } from '../../mechanics/track.js'
import { estate, insolvency } from './estate.js'
import { ATTEMPTS } from './exchange.js'
import { allPlots, editionOf, type ManagerState } from './state.js'
import { track } from './track.js'
import { auctions } from './turn.js'

const terms: PropertyTerms<ManagerState> = {
  plots: allPlots,
  rentLabel: ['Плата за наём', 'Rent'],
  rentOf: rentDoubledByGroup,
  reach: (state, seat) => reachOf(track.ahead, positionOf(state, seat), 2),
  insolvency,
}

const onEstate = estateWarnings(terms, estate)
const freeTurn = turnBriefing(terms)

const atExchange: Briefing<ManagerState> = {
  waiting: (situation) =>
    playerAt(situation.state, situation.seat).held
      ? ['пытается уйти с Биржи.', 'is trying to leave the Exchange.']
      : freeTurn.waiting(situation),
  details({ state, seat }) {
    const { held } = playerAt(state, seat)
    if (!held) return []
    return [
      figure('fee', ['Плата за выход', 'Fee to leave'], editionOf(state).exchangeFee),
      fact(
        'attempts',
        ['Осталось попыток выбросить дубль', 'Attempts left at a double'],
        String(ATTEMPTS - held.attempts),
      ),
    ]
  },
  warnings({ state, seat, say }, { kind }) {
    if (kind !== 'roll' || playerAt(state, seat).held?.attempts !== ATTEMPTS - 1) return []
    const fee = say.money(editionOf(state).exchangeFee)
    return [
      [
        `Это последняя попытка: без дубля придётся заплатить ${fee}.`,
        `This is the last attempt: without a double you must pay ${fee}.`,
      ],
    ]
  },
}

export const briefings: Briefings<ManagerState> = {
  turn: extended(atExchange, freeTurn, onEstate),
  purchase: extended(purchaseBriefing(terms, estateStages(estate), AUCTION_FOR_ALL), onEstate),
  auction: auctionBriefing(terms, auctions, STAYS_FREE),
  debt: extended(debtBriefing(terms), onEstate),
  offer: offerBriefing(terms),
}
