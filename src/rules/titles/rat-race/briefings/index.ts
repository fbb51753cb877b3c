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
import { deputies, OK_DEPUTY } from '../data/deputies.js'
import { professions } from '../data/professions.js'
import { WEDDING_COST } from '../household.js'
import { CHILD_UPKEEP } from '../sheet.js'
import type { RatRaceState, RatRaceStep } from '../state.js'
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
  details({ say }) {
    const woman = rangeOf(
      professions.woman.cards.map(({ amount }) => amount),
      say,
    )
    const man = rangeOf(
      professions.man.cards.map(({ amount }) => amount),
      say,
    )
    const [child, wedding] = [say.money(CHILD_UPKEEP), say.money(WEDDING_COST)]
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

const printedDeputies = copiesIn(deputies)
const printedOk = printedDeputies.filter((card) => card === OK_DEPUTY).length

const deputiesOnSale: RatRaceBriefing = {
  waiting: () => ['решает, покупать ли депутатов.', 'is deciding whether to buy deputies.'],
  details: (situation) => [
    priceDetail(sumAsked(situation)),
    cashDetail(situation),
    fact(
      'odds',
      ['С пометкой «ОК» в полной колоде', 'Marked OK in the full deck'],
      [`${printedOk} из ${printedDeputies.length}`, `${printedOk} of ${printedDeputies.length}`],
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
            `Каждый стоит ${price}, примерно половина бесполезна, а перевыборы отнимают всех.`,
            `Each costs ${price}, about half are useless, and an early election takes them all.`,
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
    const enough: Pair = [
      'Одна у вас уже есть, а для победы больше не нужно.',
      'You already have the one that winning needs.',
    ]
    return playerOf(situation).whims.length > 0 ? [useless, enough] : [useless]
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
