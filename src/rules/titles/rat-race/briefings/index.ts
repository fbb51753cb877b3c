import { type Briefings, fact, figure } from '../../../engine/briefing.js'
import type { Pair } from '../../../engine/wording.js'
import {
  cashDetail,
  cellOf,
  priceDetail,
  rangeOf,
  shortfallDetails,
  sumAsked,
} from '../../../mechanics/briefings/details.js'
import { copiesIn } from '../../../mechanics/cards/decks.js'
import { OK_DEPUTY } from '../data/deputies.js'
import { editionOf, type RatRaceState, type RatRaceStep } from '../state.js'
import { payOff, shortfall } from './bills.js'
import { expansionBriefing, marketOffer } from './market.js'
import { businessDeckBriefing, opportunity } from './opportunities.js'
import {
  deputyDetails,
  goalDetails,
  playerOf,
  type RatRaceBriefing,
  sheetDetails,
  withSheetWarnings,
} from './sheet.js'

const turn: RatRaceBriefing = {
  waiting: () => ['делает ход.', 'is to play.'],
  details(situation) {
    const { debt } = playerOf(situation)
    return [
      ...sheetDetails(situation),
      ...(debt > 0 ? [figure('unpaid', ['Долг по счетам', 'Unpaid bills'], debt)] : []),
      ...goalDetails(situation),
    ]
  },
}

const sex: RatRaceBriefing = {
  waiting: () => ['выбирает персонажа.', 'is choosing a character.'],
  details({ state, say }) {
    const edition = editionOf(state)
    const woman = rangeOf(
      edition.woman.cards.map(({ amount }) => amount),
      say,
    )
    const man = rangeOf(
      edition.man.cards.map(({ amount }) => amount),
      say,
    )
    const [child, wedding] = [say.money(edition.childUpkeep), say.money(edition.weddingCost)]
    return [
      fact(
        'woman',
        ['Женщина', 'A woman'],
        [
          `Начальный поток — ${woman[0]}. Дети рождаются и вне брака; каждый стоит ${child} в месяц, пока она не замужем. Свадьба и развод ничего не стоят.`,
          `Starting cashflow is ${woman[1]}. She may have children while single, and then pays ${child} a month for each. A wedding and a divorce cost her nothing.`,
        ],
      ),
      fact(
        'man',
        ['Мужчина', 'A man'],
        [
          `Начальный поток — ${man[0]}. Свадьба стоит ${wedding}, каждый ребёнок — ${child} в месяц, а развод — половины наличных.`,
          `Starting cashflow is ${man[1]}. A wedding costs him ${wedding}, each child ${child} a month, and a divorce half his cash.`,
        ],
      ),
    ]
  },
}

function oddsOfOk(state: RatRaceState): Pair {
  const all = copiesIn(editionOf(state).deputies)
  const ok = all.filter((card) => card === OK_DEPUTY).length
  return [`${ok} из ${all.length}`, `${ok} of ${all.length}`]
}

const deputiesOnSale: RatRaceBriefing = {
  waiting: () => ['решает, покупать ли депутатов.', 'is deciding whether to buy deputies.'],
  details: (situation) => [
    priceDetail(sumAsked(situation)),
    cashDetail(situation),
    fact(
      'odds',
      ['С пометкой «ОК» в полной колоде', 'Marked OK in the full deck'],
      oddsOfOk(situation.state),
    ),
    fact(
      'use',
      ['Зачем нужны депутаты', 'What deputies are for'],
      [
        'Без депутатов с пометкой «ОК» не взять коррупционный бизнес, городскую землю или разовую сделку.',
        'A corrupt business, city land and a one-off deal each use up deputies marked OK.',
      ],
    ),
    ...deputyDetails(situation),
  ],
  warnings(situation, { kind }) {
    const price = situation.say.money(sumAsked(situation))
    return kind === 'buyDeputies'
      ? [
          [
            `Каждый стоит ${price}, полезен не всякий, а перевыборы отнимают всех.`,
            `Each costs ${price}, some may be useless, and an early election takes them all.`,
          ],
        ]
      : []
  },
}

const whim: RatRaceBriefing = {
  waiting(situation) {
    const [cell, price] = [situation.say.cell(cellOf(situation)), situation.say.money(sumAsked(situation))]
    return [
      `решает, позволить ли себе причуду ${cell} за ${price}.`,
      `is deciding whether to indulge the whim ${cell} for ${price}.`,
    ]
  },
  details: (situation) => [
    priceDetail(sumAsked(situation)),
    cashDetail(situation),
    ...shortfallDetails(sumAsked(situation) - playerOf(situation).cash),
    ...goalDetails(situation),
  ],
  warnings(situation, { kind }) {
    if (kind !== 'buy') return []
    const useless: Pair = [
      'Причуда не приносит дохода, и продать её нельзя.',
      'A whim earns nothing, and cannot be sold.',
    ]
    const enough: Pair = ['Для победы вам больше причуд не нужно.', 'You need no more whims to win.']
    return playerOf(situation).whims.length >= editionOf(situation.state).needed.whim
      ? [useless, enough]
      : [useless]
  },
}

const byKind = {
  turn,
  sex,
  businessDeck: businessDeckBriefing,
  business: opportunity,
  chance: opportunity,
  luxury: opportunity,
  expansion: expansionBriefing,
  marketOffer,
  payOff,
  shortfall,
  deputies: deputiesOnSale,
  whim,
}

export const briefings: Briefings<RatRaceState, RatRaceStep> = Object.fromEntries(
  Object.entries(byKind).map(([kind, briefing]) => [kind, withSheetWarnings(briefing)]),
)
