import { type Detail, fact, figure, type Situation } from '../../engine/briefing.js'
import type { CellIndex, Money, Seat } from '../../engine/state.js'
import type { Say } from '../../engine/text.js'
import { capitalised, type Pair } from '../../engine/wording.js'
import type { Insolvency } from '../debt/settling.js'
import { deedAt, type DeedState, type Plot } from '../deeds/deeds.js'
import { pathOf, type Route } from '../track.js'

/** What the briefings of a title with deeds need to know of its rules. */
export interface PropertyTerms<State> {
  readonly plots: (state: State) => readonly Plot[]
  /** The title's word for rent. */
  readonly rentLabel: Pair
  /** What a visitor would owe the plot's owner as things stand; the most, if dice decide. */
  readonly rentOf: (state: State, plot: Plot) => Money
  readonly rentIsByDice?: (plot: Plot) => boolean
  /** The cells on which a seat's next movement roll may end. */
  readonly reach: (state: State, seat: Seat) => readonly CellIndex[]
  readonly insolvency: Pick<Insolvency<State, never>, 'raisable' | 'stages'>
}

/** The cells that one throw of so many dice may reach. */
export function reachOf(ahead: Route['ahead'], from: CellIndex, dice: number): CellIndex[] {
  return pathOf(ahead, from, 6 * dice).slice(dice - 1)
}

/** The state as it would be if a seat owned these cells. */
export function ifOwned<State extends DeedState>(
  state: State,
  owner: Seat,
  cells: readonly CellIndex[],
): State {
  return {
    ...state,
    deeds: state.deeds.map((deed, cell) => (cells.includes(cell) ? { ...deed, owner } : deed)),
  }
}

export function ownsGroup(state: DeedState, seat: Seat, { group, siblings }: Plot): boolean {
  return group !== undefined && siblings.every((cell) => deedAt(state, cell).owner === seat)
}

export function rentText<State>(terms: PropertyTerms<State>, state: State, plot: Plot, say: Say): Pair {
  const sum = say.money(terms.rentOf(state, plot))
  return terms.rentIsByDice?.(plot) ? [`до ${sum}`, `up to ${sum}`] : [sum, sum]
}

/** How a plot's rent rises: with its buildings, or else with how many of its group one player owns. */
function rentScale(terms: PropertyTerms<never>, plot: Plot, say: Say): Detail[] {
  if (plot.rents.length < 2) return []
  const [ru, en] = terms.rentLabel
  if (plot.buildingPrice !== undefined) {
    const levels = plot.rents.map((rent, level) => `${say.term(`level.${level}`)} — ${say.money(rent)}`)
    return [
      fact('rents', [`${ru} с постройками`, `${en} with buildings`], `${capitalised(levels.join('; '))}.`),
      figure('buildingPrice', ['Цена постройки', 'Price of a building'], plot.buildingPrice),
    ]
  }
  const scale = (of: string, dice: string): string =>
    plot.rents
      .map(
        (rent, before) =>
          `${before + 1} ${of} ${plot.rents.length} — ${say.money(rent)}${terms.rentIsByDice?.(plot) ? dice : ''}`,
      )
      .join('; ')
  const label: Pair = [`${ru} по числу объектов группы`, `${en} by how much of the group is owned`]
  return [
    fact('rents', label, [`${scale('из', ' за очко броска')}.`, `${scale('of', ' for each pip thrown')}.`]),
  ]
}

/** Who holds the other cells of a plot's group. */
function groupDetails(state: DeedState, plot: Plot, say: Say): Detail[] {
  const others = plot.siblings.filter((cell) => cell !== plot.index)
  if (others.length === 0) return []
  const holders = (free: string, pledged: string): string =>
    others
      .map((cell) => {
        const { owner, mortgaged } = deedAt(state, cell)
        return `${say.cell(cell)} — ${owner === null ? free : say.seat(owner)}${mortgaged ? ` (${pledged})` : ''}`
      })
      .join('; ')
  const text: Pair = [`${holders('без владельца', 'в залоге')}.`, `${holders('unowned', 'mortgaged')}.`]
  return [fact('group', ['Остальные в группе', 'The rest of the group'], text)]
}

/** What a plot would earn for the deciding seat, and who holds the rest of its group. */
export function plotDetails<State extends DeedState>(
  terms: PropertyTerms<State>,
  { state, seat, say }: Situation<State>,
  plot: Plot,
): Detail[] {
  const owned = ifOwned(state, seat, [plot.index])
  return [
    fact('rent', terms.rentLabel, rentText(terms, owned, plot, say), terms.rentOf(owned, plot)),
    ...rentScale(terms, plot, say),
    ...groupDetails(state, plot, say),
  ]
}
