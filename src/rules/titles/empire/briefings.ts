import {
  type Briefing,
  type Briefings,
  type Detail,
  extended,
  fact,
  type Situation,
} from '../../engine/briefing.js'
import { type CellIndex, isPlaying, type Money, playerAt, required } from '../../engine/state.js'
import type { Pair } from '../../engine/wording.js'
import { standingBids } from '../../mechanics/auction/bidding.js'
import { runningAuction } from '../../mechanics/auction/events.js'
import { auctionBriefing } from '../../mechanics/briefings/auction.js'
import { debtBriefing } from '../../mechanics/briefings/debt.js'
import { cashDetail, cellOf } from '../../mechanics/briefings/details.js'
import { estateStages, estateWarnings } from '../../mechanics/briefings/estate.js'
import { offerBriefing } from '../../mechanics/briefings/offer.js'
import { ifOwned, ownsGroup, type PropertyTerms, rentText } from '../../mechanics/briefings/plots.js'
import { purchaseBriefing, STAYS_FREE } from '../../mechanics/briefings/purchase.js'
import { turnBriefing } from '../../mechanics/briefings/turn.js'
import { cellTarget, deedAt, plotAt } from '../../mechanics/deeds/deeds.js'
import { estate, freightRate, insolvency } from './estate.js'
import { holdsCoin, unsoldFine } from './fines.js'
import { leftNeighbour } from './neighbour.js'
import { rolledPath } from './routes.js'
import { editionOf, type EmpirePlayer, type EmpireState } from './state.js'
import { auctions } from './turn.js'

const HIGHEST_THROW = 12

/** Every distance that the seat's next throw may give, with the Inertioid and Acceleration. */
function distancesOf({ inertioid, acceleratedMoves }: EmpirePlayer): number[] {
  const dice = inertioid ? 4 : 2
  return Array.from({ length: 5 * dice + 1 }, (_, over) => (dice + over) * (acceleratedMoves > 0 ? 2 : 1))
}

const terms: PropertyTerms<EmpireState> = {
  plots: estate.plots,
  rentLabel: ['Фрахт', 'Freight'],
  rentOf: (state, object) => freightRate(state, object) * (object.kind === 'tower' ? HIGHEST_THROW : 1),
  rentIsByDice: ({ kind }) => kind === 'tower',
  reach(state, seat) {
    const player = playerAt(state, seat)
    return distancesOf(player).flatMap((distance) =>
      rolledPath(state.options, player.position, distance).slice(-1),
    )
  },
  insolvency,
}

type Extra = Partial<Pick<Briefing<EmpireState>, 'details' | 'warnings'>>

const onEstate: Extra[] = [
  estateWarnings(terms, estate),
  {
    warnings: (_, { kind }) =>
      kind === 'mortgage'
        ? [
            [
              'Если кто-нибудь попадёт на Хроноклазм, заложенное отойдёт Фонду.',
              'If anyone lands on Chronoclasm, the Fund takes it.',
            ],
          ]
        : [],
  },
]

/** The fine that whoever declined an object pays if nobody buys it. */
const unsoldFineRisk: Extra = {
  details(situation) {
    const { state, seat, say } = situation
    const decliner = runningAuction(state)?.decliner ?? seat
    if (!isPlaying(state, decliner)) return []
    const [name, fine] = [say.seat(decliner), unsoldFine(state, cellOf(situation))]
    const sum = say.money(fine)
    const text: Pair = holdsCoin(state, decliner)
      ? [
          `${sum}, но ${name} предъявит Неразменный пятак`,
          `${sum}, but the Unspendable Coin will spare ${name}`,
        ]
      : [`${sum}, платит ${name}`, `${sum}, paid by ${name}`]
    return [fact('fine', ['Штраф, если не купит никто', 'Fine if nobody buys it'], text, fine)]
  },
  warnings(situation, { kind }) {
    const { state, seat, say } = situation
    const auction = runningAuction(state)
    // Sealed bids are secret, so only an open one can rule the fine out.
    const atRisk = auction
      ? auction.decliner === seat && (auction.sealed || standingBids(state).length === 0)
      : true
    if (!atRisk || (kind !== 'decline' && kind !== 'pass')) return []
    const fine = say.money(unsoldFine(state, cellOf(situation)))
    return [
      holdsCoin(state, seat)
        ? [
            `Если на торгах не купит никто, на штраф ${fine} уйдёт одна защита Неразменного пятака.`,
            `If nobody buys it at auction, the fine of ${fine} takes one use of your Coin.`,
          ]
        : [
            `Если на торгах не купит никто, вы заплатите штраф ${fine}.`,
            `If nobody buys it at auction, you pay a fine of ${fine}.`,
          ],
    ]
  },
}

function exitDetail({ state, seat, say }: Situation<EmpireState>, cell: CellIndex): Detail {
  const { owner, mortgaged } = deedAt(state, cell)
  const planet = plotAt(editionOf(state).objects, cell)
  const about = (text: Pair, amount: Money): Detail =>
    fact(cellTarget(cell), [planet.name.ru, planet.name.en], text, amount)
  const price = say.money(planet.price)
  if (owner === null) return about([`Свободна, стоит ${price}.`, `Unowned, at ${price}.`], planet.price)
  const name = say.seat(owner)
  if (owner === seat || mortgaged)
    return about([`Владелец — ${name}, платить не нужно.`, `${name} owns it, and no freight is due.`], 0)
  const freight = terms.rentOf(state, planet)
  return about(
    [
      `Владелец — ${name}, фрахт ${say.money(freight)}.`,
      `${name} owns it, and freight is ${say.money(freight)}.`,
    ],
    freight,
  )
}

const subspace: Briefing<EmpireState> = {
  waiting: () => ['выбирает, где выйти из подпространства.', 'is choosing where to come out of subspace.'],
  details: (situation) => [
    ...situation.question.actions.map(({ cell }) => exitDetail(situation, required(cell, 'cell'))),
    cashDetail(situation),
  ],
  warnings({ state, say }, { cell, cashDelta }) {
    if (cashDelta === 0) return []
    if (cashDelta !== undefined)
      return [
        [
          `Придётся заплатить фрахт ${say.money(-cashDelta)}.`,
          `You must pay ${say.money(-cashDelta)} in freight.`,
        ],
      ]
    const fine = say.money(unsoldFine(state, required(cell, 'cell')))
    return [
      [
        `Если эту планету не купите ни вы, ни кто-то другой, вам грозит штраф ${fine}.`,
        `If neither you nor anyone else buys it, you face a fine of ${fine}.`,
      ],
    ]
  },
}

function prizeDetail({ state, seat, say }: Situation<EmpireState>, cell: CellIndex): Detail {
  const object = plotAt(editionOf(state).objects, cell)
  const owned = ifOwned(state, seat, [cell])
  const [[ru, en], price] = [rentText(terms, owned, object, say), say.money(object.price)]
  const whole: Pair = ownsGroup(owned, seat, object)
    ? [' Завершает группу.', ' It completes a group.']
    : ['', '']
  const text: Pair = [
    `Цена — ${price}, фрахт — ${ru}.${whole[0]}`,
    `It is worth ${price}, and its freight is ${en}.${whole[1]}`,
  ]
  return fact(cellTarget(cell), [object.name.ru, object.name.en], text, object.price)
}

const seizure: Briefing<EmpireState> = {
  waiting({ state, seat, say }) {
    const neighbour = say.seat(leftNeighbour(state, seat))
    return [
      `выбирает объект, который отдаст ${neighbour}.`,
      `is choosing an object to take from ${neighbour}.`,
    ]
  },
  details: (situation) =>
    situation.question.actions.map(({ cell }) => prizeDetail(situation, required(cell, 'cell'))),
}

const AUCTION_ABOVE_PRICE: Pair = [
  'Начнутся торги, где отказавшийся может предложить только больше номинала.',
  'It goes to an auction, in which whoever declined it may bid only above its price.',
]

export const briefings: Briefings<EmpireState> = {
  turn: extended(turnBriefing(terms), ...onEstate),
  purchase: extended(
    purchaseBriefing(terms, estateStages(estate), AUCTION_ABOVE_PRICE),
    unsoldFineRisk,
    ...onEstate,
  ),
  auction: extended(auctionBriefing(terms, auctions, STAYS_FREE), unsoldFineRisk),
  debt: extended(debtBriefing(terms), ...onEstate),
  offer: offerBriefing(terms),
  subspace,
  seizure,
}
