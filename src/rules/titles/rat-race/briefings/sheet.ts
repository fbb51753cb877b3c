import type { LegalAction } from '../../../engine/action.js'
import {
  type Briefing,
  type Detail,
  extended,
  fact,
  figure,
  type Situation,
} from '../../../engine/briefing.js'
import { type Money, playerAt } from '../../../engine/state.js'
import { capitalised, type Pair } from '../../../engine/wording.js'
import { cashDetail } from '../../../mechanics/briefings/details.js'
import { okDeputiesOf } from '../deputies.js'
import { isRich, lacksToMoveUp, lacksToWin, type UnmetCondition } from '../goals.js'
import { targetOf } from '../sales.js'
import { cashflowOf } from '../sheet.js'
import type { RatRacePlayer, RatRaceState, RatRaceStep } from '../state.js'

export type RatRaceSituation = Situation<RatRaceState, RatRaceStep>
export type RatRaceBriefing = Briefing<RatRaceState, RatRaceStep>

export function playerOf({ state, seat }: RatRaceSituation): RatRacePlayer {
  return playerAt(state, seat)
}

export function sheetDetails(situation: RatRaceSituation): Detail[] {
  return [
    cashDetail(situation),
    figure('cashflow', ['Денежный поток', 'Cashflow'], cashflowOf(situation.state, playerOf(situation))),
  ]
}

const NEEDS_WORDED: Readonly<Record<UnmetCondition['need'], Pair>> = {
  car: ['купить машину', 'buy a car'],
  flat: ['купить квартиру', 'buy a flat'],
  noCredit: ['погасить кредиты на', 'pay off credits of'],
  noDebt: ['вернуть долг', 'repay a debt of'],
  noJob: ['уйти с работы', 'quit the job'],
  cashflow: ['поднять поток на', 'raise cashflow by'],
  cash: ['накопить ещё', 'save another'],
  outerRing: ['перейти в Мир богатых', 'reach the World of the Rich'],
  cottage: ['купить коттедж', 'buy a cottage'],
  yacht: ['купить яхту', 'buy a yacht'],
  plane: ['купить самолёт', 'buy a plane'],
  whim: ['позволить себе причуду', 'indulge a whim'],
}

/** What the player still lacks for the next goal: moving up, and after that winning. */
export function goalDetails(situation: RatRaceSituation): Detail[] {
  const { state, say } = situation
  const player = playerOf(situation)
  const lacks = isRich(player) ? lacksToWin(state, player) : lacksToMoveUp(state, player)
  if (lacks.length === 0) return []
  const listing = (language: 0 | 1): string =>
    `${capitalised(lacks.map(({ need, sum }) => NEEDS_WORDED[need][language] + (sum === null ? '' : ` ${say.money(sum)}`)).join('; '))}.`
  const label: Pair = isRich(player)
    ? ['Для победы осталось', 'Left to do to win']
    : ['Для перехода в Мир богатых осталось', 'Left to do to move up']
  return [fact('goal', label, [listing(0), listing(1)])]
}

/** The only detail that depends on a secret. */
export function deputyDetails(situation: RatRaceSituation): Detail[] {
  const player = playerOf(situation)
  return [
    fact('deputies', ['Депутатов на руках', 'Deputies held'], String(player.deputies.length)),
    {
      ...fact('okDeputies', ['Из них с пометкой «ОК»', 'Of those, marked OK'], String(okDeputiesOf(player))),
      secret: true,
    },
  ]
}

/** Nothing unless the change lowers cashflow to below zero. */
export function cashflowWarnings(situation: RatRaceSituation, change: Money): Pair[] {
  const after = cashflowOf(situation.state, playerOf(situation)) + change
  if (change >= 0 || after >= 0) return []
  const sum = situation.say.money(after)
  return [
    [
      `Денежный поток станет отрицательным: ${sum} в месяц. Кто не может его покрыть, выбывает из игры.`,
      `Your cashflow will be negative: ${sum} a month. A player who cannot cover it is out of the game.`,
    ],
  ]
}

/** What was paid for the asset or the shares that a sale names. */
function costOf({ assets, shares }: RatRacePlayer, target: string | undefined): Money | undefined {
  return (
    assets.find((asset) => targetOf(asset) === target) ??
    shares.find(({ company }) => `shares-${company}` === target)
  )?.cost
}

function lossWarnings(
  situation: RatRaceSituation,
  { kind, target, cashDelta = 0, cashflowDelta = 0 }: LegalAction,
): Pair[] {
  const { say } = situation
  if (kind === 'quit') {
    const salary = say.money(-cashflowDelta)
    return [
      [
        `Вы лишитесь зарплаты, ${salary} в месяц, и по своей воле на работу не вернётесь.`,
        `You give up a salary of ${salary} a month, and cannot choose to go back.`,
      ],
    ]
  }
  const cost = kind === 'sell' || kind === 'sellLuxury' ? costOf(playerOf(situation), target) : undefined
  if (cost === undefined || cost <= cashDelta) return []
  const [paid, loss] = [say.money(cost), say.money(cost - cashDelta)]
  return [
    [
      `Вы заплатили ${paid} и потеряете на продаже ${loss}.`,
      `You paid ${paid}, so you lose ${loss} on the sale.`,
    ],
  ]
}

/** Adds the warnings that an action may need in any decision: a loss on a sale, a lost salary, a negative cashflow. */
export function withSheetWarnings(briefing: RatRaceBriefing): RatRaceBriefing {
  return extended(briefing, {
    warnings: (situation, action) => [
      ...lossWarnings(situation, action),
      ...cashflowWarnings(situation, action.cashflowDelta ?? 0),
    ],
  })
}
