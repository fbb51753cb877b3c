import { type Briefing, type Briefings, type Detail, fact, type Situation } from '../../../engine/briefing.js'
import type { Money } from '../../../engine/state.js'
import type { Pair } from '../../../engine/wording.js'
import { cashDetail, cellOf } from '../../../mechanics/briefings/details.js'
import { type Link, linksFrom } from '../links.js'
import { valueOf } from '../market/shares.js'
import { type BusinessmanState, editionOf } from '../state.js'

const WAYS: Readonly<Record<Link['way'], Pair>> = {
  abroad: ['За рубеж', 'Abroad'],
  home: ['На большой круг', 'To the big ring'],
  motorway: ['На автомагистраль', 'Onto the motorway'],
}

/** What becomes of shares on the way. Their worth follows. */
const SHARE_FATES = {
  buy: ['нужно купить акции на', 'shares must be bought for'],
  sell: ['нужно продать акции на', 'shares must be sold for'],
  surrender: ['нужно даром сдать акции на', 'shares must be given up unpaid, worth'],
} satisfies Record<string, Pair>

function sharesOn(state: BusinessmanState, { shares }: Link): Money {
  return shares ? valueOf(state, shares.counts) : 0
}

function linkDetail({ state, say }: Situation<BusinessmanState>, link: Link): Detail {
  const { to, way, fee, shares } = link
  const worth = sharesOn(state, link)
  const [ru, en] =
    shares && worth > 0 ? SHARE_FATES[shares.deal].map((fate) => `; ${fate} ${say.money(worth)}`) : []
  const text: Pair = [
    `На клетку ${say.cell(to)} ${fee > 0 ? `за ${say.money(fee)}` : 'даром'}${ru ?? ''}.`,
    `To ${say.cell(to)} for ${fee > 0 ? say.money(fee) : 'free'}${en ?? ''}.`,
  ]
  return fact(`way.${way}`, WAYS[way], text, fee)
}

function linkWarnings({ state, say }: Situation<BusinessmanState>, link: Link): Pair[] {
  const [worth, clinic, salary] = [
    say.money(sharesOn(state, link)),
    say.money(editionOf(state).clinicFee),
    say.money(editionOf(state).startPayment),
  ]
  const warnings: Pair[] = []
  if (link.shares?.deal === 'buy')
    warnings.push([`Акции обойдутся ещё в ${worth}.`, `The shares cost another ${worth}.`])
  if (link.shares?.deal === 'surrender' && sharesOn(state, link) > 0) {
    warnings.push([
      `Вы даром отдадите акции на ${worth}.`,
      `You give up shares worth ${worth}, and get nothing for them.`,
    ])
  }
  if (link.way === 'abroad')
    warnings.push([
      `За рубежом нет Старта, который платит ${salary} за круг.`,
      `Abroad there is no Start to pay you ${salary} a lap.`,
    ])
  if (link.way === 'motorway') {
    warnings.push([
      `Авария на автомагистрали стоит ${clinic} и пропущенных ходов, а Неудача — половины наличных.`,
      `On the motorway an Accident costs ${clinic} and missed turns, and Bad Luck half your cash.`,
    ])
  }
  return warnings
}

function crossingBriefing(waiting: Pair): Briefing<BusinessmanState> {
  const linksOf = (situation: Situation<BusinessmanState>): Link[] =>
    linksFrom(situation.state, situation.seat, cellOf(situation))
  return {
    waiting: () => waiting,
    details: (situation) => [
      ...linksOf(situation).map((link) => linkDetail(situation, link)),
      cashDetail(situation),
    ],
    warnings: (situation, { kind, cell }) =>
      kind === 'cross'
        ? linksOf(situation).flatMap((link) => (link.to === cell ? linkWarnings(situation, link) : []))
        : [],
  }
}

export const crossingBriefings: Briefings<BusinessmanState> = {
  crossing: crossingBriefing(['решает, пересекать ли границу.', 'is deciding whether to cross the border.']),
  crossroads: crossingBriefing(['выбирает дорогу на Перекрёстке.', 'is choosing a way at the Crossroads.']),
}
