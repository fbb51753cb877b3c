import { type Briefing, type Briefings, extended, fact, figure } from '../../engine/briefing.js'
import type { Pair } from '../../engine/wording.js'
import { auctionBriefing } from '../../mechanics/briefings/auction.js'
import { debtBriefing } from '../../mechanics/briefings/debt.js'
import {
  cashDetail,
  cellOf,
  oddsDetail,
  priceDetail,
  stakeDetails,
  sumAsked,
} from '../../mechanics/briefings/details.js'
import { offerBriefing } from '../../mechanics/briefings/offer.js'
import { plotDetails, type PropertyTerms, reachOf } from '../../mechanics/briefings/plots.js'
import { purchaseBriefing } from '../../mechanics/briefings/purchase.js'
import { turnBriefing } from '../../mechanics/briefings/turn.js'
import { plotAt, rentAtLevel } from '../../mechanics/deeds/deeds.js'
import { cashOf } from '../../mechanics/money.js'
import { positionOf } from '../../mechanics/track.js'
import { capitalOf, insolvency, loanOf } from './bankruptcy.js'
import { auctions, bankPriceOf } from './planets.js'
import { allPlanets, type CosmosState, editionOf } from './state.js'
import { track } from './track.js'
import { FIRST_ROLL_SECTORS, secondRoll } from './wheel.js'

const terms: PropertyTerms<CosmosState> = {
  plots: allPlanets,
  rentLabel: ['Рента', 'Rent'],
  rentOf: rentAtLevel,
  reach: (state, seat) => reachOf(track.ahead, positionOf(state, seat), 1),
  insolvency,
}

type Extra = Partial<Pick<Briefing<CosmosState>, 'details' | 'warnings'>>

const selling: Extra = {
  warnings({ state, say }, { kind, cell }) {
    if (kind !== 'sell' || cell === undefined) return []
    const price = say.money(bankPriceOf(state, cell))
    return [
      [
        `Выкупить планету можно будет, только остановившись на ней, и уже за ${price}.`,
        `You can buy it back only by landing on it, and then for ${price}.`,
      ],
    ]
  },
}

const loan: Extra = {
  details({ state, seat, say }) {
    const due = loanOf(state, seat)
    if (!due) return []
    const sum = say.money(due.owed)
    const text: Pair = [
      `${sum}, до конца ${due.dueLap}-го круга`,
      `${sum}, due by the end of lap ${due.dueLap}`,
    ]
    return [fact('loan', ['Долг по ссуде', 'Loan to repay'], text, due.owed)]
  },
}

const declining: Extra = {
  warnings: (_, { kind }) =>
    kind === 'decline'
      ? [
          [
            'Участвовать в торгах за эту планету вы не сможете.',
            'You will not be allowed to bid for this planet.',
          ],
        ]
      : [],
}

const lastPenny: Extra = {
  warnings: (situation, { kind }) =>
    kind === 'settle' && capitalOf(situation.state, situation.seat) === sumAsked(situation)
      ? [
          [
            'У вас не останется ни денег, ни планет, а это банкротство.',
            'It leaves you neither cash nor planets, which is bankruptcy.',
          ],
        ]
      : [],
}

const bankPurchase: Briefing<CosmosState> = {
  waiting(situation) {
    const [cell, price] = [situation.say.cell(cellOf(situation)), situation.say.money(sumAsked(situation))]
    return [
      `решает, выкупать ли у банка ${cell} за ${price}.`,
      `is deciding whether to buy ${cell} from the bank for ${price}.`,
    ]
  },
  details(situation) {
    const planet = plotAt(allPlanets(situation.state), cellOf(situation))
    return [
      priceDetail(sumAsked(situation)),
      cashDetail(situation),
      ...plotDetails(terms, situation, planet),
      figure('resale', ['Банк выкупит обратно за', 'The bank buys it back for'], planet.price),
    ]
  },
  warnings(situation, { kind }) {
    const { bankMarkup } = editionOf(situation.state)
    const markup = situation.say.money(bankMarkup)
    return kind === 'buy' && bankMarkup > 0
      ? [[`Это на ${markup} дороже номинала.`, `That is ${markup} over its printed price.`]]
      : []
  },
}

const casino: Briefing<CosmosState> = {
  waiting: () => ['решает, бросать ли в Казино ещё раз.', 'is deciding whether to roll again at the Casino.'],
  details(situation) {
    const { state, say } = situation
    const secondThrow = secondRoll(editionOf(state).wheel)
    const sectors = secondThrow.map((amount, at) => `${FIRST_ROLL_SECTORS + at + 1}: ${say.money(amount)}`)
    return [
      ...stakeDetails(secondThrow),
      oddsDetail('odds', ['Второй бросок', 'The second roll'], secondThrow, say),
      fact('sectors', ['Секторы', 'Sectors'], sectors.join('; ')),
      cashDetail(situation),
    ]
  },
  warnings({ state, say }, { kind }) {
    const worst = Math.min(...secondRoll(editionOf(state).wheel))
    const loss = say.money(-worst)
    return kind === 'spin' && worst < 0
      ? [
          [
            `Можно проиграть до ${loss}, и страховка этого не покрывает.`,
            `You may lose up to ${loss}, which insurance does not cover.`,
          ],
        ]
      : []
  },
}

const insurance: Briefing<CosmosState> = {
  waiting: () => ['решает, страховаться ли.', 'is deciding whether to insure.'],
  details(situation) {
    const { state, say } = situation
    const { blackHoleFine, policeFine, premiums } = editionOf(state)
    const [hole, police] = [say.money(blackHoleFine), say.money(policeFine)]
    const term: Pair =
      state.options.insuranceEnds === 'passing'
        ? [
            'Пока фишка не дойдёт до следующего агентства.',
            'Until the token reaches or passes the next agency.',
          ]
        : ['До следующей остановки в агентстве.', 'Until the token next stops at an agency.']
    return [
      figure('premium.full', ['Полная страховка', 'Full insurance'], premiums.full),
      figure('premium.half', ['Половинная страховка', 'Half insurance'], premiums.half),
      cashDetail(situation),
      fact(
        'covers',
        ['Что покрывает полис', 'What it covers'],
        [
          `Чёрную дыру (${hole}), Полицию (${police}) и Пиратов (все наличные): целиком или наполовину.`,
          `A Black Hole (${hole}), the Police (${police}) and Pirates (all cash), in full or by half.`,
        ],
      ),
      fact('term', ['Срок', 'How long'], term),
    ]
  },
  warnings({ state, seat, say }, { kind }) {
    const cash = say.money(cashOf(state, seat))
    return kind === 'decline'
      ? [
          [
            `Без страховки Пираты заберут все наличные: сейчас это ${cash}.`,
            `Uninsured, you lose all your cash to Pirates: now ${cash}.`,
          ],
        ]
      : []
  },
}

const RIVALS_BID: Pair = [
  'Торговаться за планету будут только соперники.',
  'It goes to an auction, in which only rivals may bid.',
]

export const briefings: Briefings<CosmosState> = {
  turn: extended(turnBriefing(terms), loan, selling),
  purchase: extended(purchaseBriefing(terms, insolvency.stages, RIVALS_BID), declining, selling),
  auction: auctionBriefing(terms, auctions, ['Планета отойдёт банку.', 'The bank keeps the planet.']),
  debt: extended(debtBriefing(terms), lastPenny, selling),
  offer: offerBriefing(terms),
  bankPurchase,
  casino,
  insurance,
}
