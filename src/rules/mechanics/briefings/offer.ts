import { type Briefing, type Detail, fact } from '../../engine/briefing.js'
import type { Question } from '../../engine/decision.js'
import type { Bundle } from '../../engine/offer.js'
import { type CellIndex, required, type Seat } from '../../engine/state.js'
import type { Say } from '../../engine/text.js'
import type { Pair } from '../../engine/wording.js'
import { cellTarget, type DeedState, type Plot } from '../deeds/deeds.js'
import { bundleName } from '../trade/events.js'
import { cashDetail } from './details.js'
import { ifOwned, ownsGroup, type PropertyTerms } from './plots.js'

type ProposedOffer = NonNullable<Question['offer']>

function plotsIn<State>(terms: PropertyTerms<State>, state: State, { items }: Bundle): Plot[] {
  return terms.plots(state).filter(({ index }) => items.includes(cellTarget(index)))
}

/** The groups that each side would complete, and those that the recipient would break up: one plot of each. */
function groupChanges<State extends DeedState>(
  terms: PropertyTerms<State>,
  state: State,
  { from, to, give, take }: ProposedOffer,
): Record<'recipientCompletes' | 'proposerCompletes' | 'recipientBreaks', Plot[]> {
  const [given, taken] = [plotsIn(terms, state, give), plotsIn(terms, state, take)]
  const cellsOf = (plots: readonly Plot[]): CellIndex[] => plots.map(({ index }) => index)
  const after = ifOwned(ifOwned(state, to, cellsOf(given)), from, cellsOf(taken))
  const inWholeGroups = (plots: readonly Plot[], when: State, seat: Seat): Plot[] =>
    plots.filter(
      (plot, at) =>
        ownsGroup(when, seat, plot) && plots.findIndex(({ group }) => group === plot.group) === at,
    )
  return {
    recipientCompletes: inWholeGroups(given, after, to),
    proposerCompletes: inWholeGroups(taken, after, from),
    recipientBreaks: inWholeGroups(taken, state, to),
  }
}

function groupsNamed(plots: readonly Plot[], say: Say): string {
  return plots.map(({ siblings }) => siblings.map((cell) => say.cell(cell)).join(', ')).join('; ')
}

export function offerBriefing<State extends DeedState>(terms: PropertyTerms<State>): Briefing<State> {
  return {
    waiting({ question, say }) {
      const { from, give, take } = required(question.offer, 'offer')
      const [proposer, given, taken] = [say.seat(from), bundleName(give, say), bundleName(take, say)]
      return [
        `обдумывает сделку: ${proposer} предлагает ${given} в обмен на ${taken}.`,
        `is considering a trade: ${proposer} offers ${given} for ${taken}.`,
      ]
    },
    details(situation) {
      const { state, seat, question, say } = situation
      const offer = required(question.offer, 'offer')
      const side = (key: string, label: Pair, bundle: Bundle): Detail => {
        const worth = plotsIn(terms, state, bundle).reduce((sum, { price }) => sum + price, bundle.cash)
        const name = bundleName(bundle, say)
        const text: Pair = [
          `${name} (по номиналу ${say.money(worth)})`,
          `${name} (${say.money(worth)} at printed prices)`,
        ]
        return fact(key, label, bundle.items.length > 0 ? text : name, worth)
      }
      const completed = (key: string, who: Seat, plots: readonly Plot[]): Detail[] =>
        plots.length > 0
          ? [
              fact(
                key,
                [`${say.seat(who)} собирает группу`, `${say.seat(who)} completes a group`],
                groupsNamed(plots, say),
              ),
            ]
          : []
      const { recipientCompletes, proposerCompletes } = groupChanges(terms, state, offer)
      return [
        side('gets', [`${say.seat(seat)} получает`, `${say.seat(seat)} gets`], offer.give),
        side('gives', [`${say.seat(seat)} отдаёт`, `${say.seat(seat)} gives`], offer.take),
        cashDetail(situation),
        ...completed('recipientCompletes', seat, recipientCompletes),
        ...completed('proposerCompletes', offer.from, proposerCompletes),
      ]
    },
    warnings({ state, question, say }, { kind }) {
      if (kind !== 'accept') return []
      const offer = required(question.offer, 'offer')
      const { proposerCompletes, recipientBreaks } = groupChanges(terms, state, offer)
      const [rival, gained, lost] = [
        say.seat(offer.from),
        groupsNamed(proposerCompletes, say),
        groupsNamed(recipientBreaks, say),
      ]
      const warnings: Pair[] = []
      if (gained)
        warnings.push([
          `${rival} соберёт целую группу: ${gained}.`,
          `${rival} will own a whole group: ${gained}.`,
        ])
      if (lost)
        warnings.push([
          `Вы лишитесь целой группы: ${lost}.`,
          `You will no longer own a whole group: ${lost}.`,
        ])
      return warnings
    },
  }
}
