import { type Briefing, type Detail, fact, figure, type Situation } from '../../engine/briefing.js'
import { listed } from '../../engine/observation.js'
import type { Pair } from '../../engine/wording.js'
import { deedAt, type DeedState } from '../deeds/deeds.js'
import { cashDetail } from './details.js'
import { type PropertyTerms, rentText } from './plots.js'

/** The dearest rent that the next roll could cost the seat. A card may still send its token elsewhere. */
function riskDetail<State extends DeedState>(
  terms: PropertyTerms<State>,
  { state, seat, say }: Situation<State>,
): Detail {
  const reach = terms.reach(state, seat)
  const [dearest] = terms
    .plots(state)
    .filter(({ index }) => {
      const { owner, mortgaged } = deedAt(state, index)
      return owner !== null && owner !== seat && !mortgaged && reach.includes(index)
    })
    .sort((a, b) => terms.rentOf(state, b) - terms.rentOf(state, a))
  const label: Pair = ['Самое дорогое владение соперника на пути', 'Dearest rival’s cell within this roll']
  if (!dearest) return fact('rentAhead', label, ['Таких нет', 'None'], 0)
  const [ru, en] = rentText(terms, state, dearest, say)
  const cell = say.cell(dearest.index)
  return fact('rentAhead', label, [`${cell}: ${ru}`, `${cell}: ${en}`], terms.rentOf(state, dearest))
}

export function raisableDetail<State>(
  { insolvency }: PropertyTerms<State>,
  { state, seat }: Situation<State>,
): Detail {
  return figure(
    'raisable',
    ['Можно выручить за всё имущество', 'All property would raise'],
    insolvency.raisable(state, seat),
  )
}

export function turnBriefing<State extends DeedState>(terms: PropertyTerms<State>): Briefing<State> {
  return {
    waiting: () => ['делает ход.', 'is to play.'],
    details: (situation) => [
      cashDetail(situation),
      riskDetail(terms, situation),
      raisableDetail(terms, situation),
    ],
    warnings: ({ question }, { kind }) =>
      kind !== 'withdraw' && listed(question, 'withdraw')
        ? [['Ваше предложение сделки будет отозвано.', 'This withdraws your offer of a trade.']]
        : [],
  }
}
