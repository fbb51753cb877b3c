import {
  type Briefing,
  type Briefings,
  type Detail,
  extended,
  fact,
  figure,
  type Situation,
} from '../../engine/briefing.js'
import type { Pair } from '../../engine/wording.js'
import { auctionBriefing } from '../../mechanics/briefings/auction.js'
import { debtBriefing } from '../../mechanics/briefings/debt.js'
import { cashDetail, priceDetail, rangeOf } from '../../mechanics/briefings/details.js'
import { estateStages, estateWarnings } from '../../mechanics/briefings/estate.js'
import { offerBriefing } from '../../mechanics/briefings/offer.js'
import { type PropertyTerms, reachOf } from '../../mechanics/briefings/plots.js'
import { AUCTION_FOR_ALL, purchaseBriefing, STAYS_FREE } from '../../mechanics/briefings/purchase.js'
import { turnBriefing } from '../../mechanics/briefings/turn.js'
import { rentDoubledByGroup } from '../../mechanics/deeds/deeds.js'
import { positionOf } from '../../mechanics/track.js'
import { dollarsOf, dollarWorth } from './dollars.js'
import { estate } from './estate.js'
import { insolvency } from './insolvency.js'
import { branchesOn, MAX_BRANCHES } from './ladder.js'
import { type BusinessState, editionOf } from './state.js'
import { DOLLARS } from './sums.js'
import { track } from './track.js'
import { auctions } from './turn.js'

const terms: PropertyTerms<BusinessState> = {
  plots: estate.plots,
  rentLabel: ['Арендная плата', 'Rent'],
  rentOf: rentDoubledByGroup,
  reach: (state, seat) => reachOf(track.ahead, positionOf(state, seat), 2),
  insolvency,
}

const onEstate = estateWarnings(terms, estate)

function dollarsDetail({ state, seat, say }: Situation<BusinessState>): Detail {
  return fact(
    'dollars',
    ['Доллары', 'Dollars'],
    say.money(dollarsOf(state, seat), DOLLARS),
    dollarWorth(state, seat),
  )
}

const building: Pick<Briefing<BusinessState>, 'details' | 'warnings'> = {
  details: (situation) => [dollarsDetail(situation)],
  warnings({ state, say }, { kind, cell, cashDelta = 0 }) {
    if (kind !== 'build' || cell === undefined || branchesOn(state, cell) < MAX_BRANCHES) return []
    const moving: Pair = [
      'Филиалы с этого участка переедут на другие участки монополии.',
      'The branches here move to the monopoly’s other plots.',
    ]
    const refund = say.money(cashDelta)
    const surplus: Pair = [
      `Те, что не поместятся, банк выкупит за полцены: ${refund}.`,
      `The bank buys those that do not fit at half price: ${refund}.`,
    ]
    return cashDelta > 0 ? [moving, surplus] : [moving]
  },
}

const currencyExchange: Briefing<BusinessState> = {
  waiting: () => ['решает, менять ли валюту.', 'is deciding whether to buy or sell dollars.'],
  details(situation) {
    const { plots, dollarRate } = editionOf(situation.state)
    const prices = plots.map(({ enterprisePrice }) => enterprisePrice)
    const [least, most] = [
      situation.say.money(Math.min(...prices), DOLLARS),
      situation.say.money(Math.max(...prices), DOLLARS),
    ]
    return [
      figure('rate', ['Цена доллара при покупке и продаже', 'Price of a dollar, to buy or sell'], dollarRate),
      cashDetail(situation),
      dollarsDetail(situation),
      fact(
        'use',
        ['Зачем нужны доллары', 'What dollars are for'],
        [
          `На них строят валютные предприятия (от ${least} до ${most}) и платят налог с них.`,
          `They buy currency enterprises (from ${least} to ${most}) and pay the tax on them.`,
        ],
      ),
    ]
  },
}

const insuranceOffer: Briefing<BusinessState> = {
  waiting: () => ['решает, страховаться ли.', 'is deciding whether to insure.'],
  details(situation) {
    const { chance, premium } = editionOf(situation.state)
    const sums = chance.cards.flatMap((card) =>
      card.kind === 'pay' || card.kind === 'audit' ? [card.amount] : [],
    )
    const [ru, en] = sums.length > 0 ? rangeOf(sums, situation.say) : []
    const covers: Pair = [
      `Первый же убыток по карточке «Шанс»: ${ru ? `платёж ${ru}, ` : ''}ремонт или потерю филиала. До тех пор полис действует.`,
      `The next loss from a Chance card: ${en ? `a payment ${en}, ` : ''}repairs or a lost branch. The policy lasts until then.`,
    ]
    return [
      priceDetail(premium),
      cashDetail(situation),
      fact('covers', ['Что покрывает полис', 'What it covers'], covers, Math.max(0, ...sums)),
    ]
  },
}

export const briefings: Briefings<BusinessState> = {
  turn: extended(turnBriefing(terms), building, onEstate),
  purchase: extended(purchaseBriefing(terms, estateStages(estate), AUCTION_FOR_ALL), onEstate),
  auction: auctionBriefing(terms, auctions, STAYS_FREE),
  debt: extended(debtBriefing(terms), onEstate),
  offer: offerBriefing(terms),
  currencyExchange,
  insuranceOffer,
}
