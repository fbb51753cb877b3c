import { deedAt, type DeedState, inCompleteGroup } from '../deeds/deeds.js'
import type { Buildings } from '../deeds/estate.js'
import { cashOf, halfDown } from '../money.js'
import { buildChoice, sellBuildingChoice } from './choices.js'
import { isSupplied, type Ladder } from './ladder.js'

/**
 * Even building: in a complete group, onto its lowest plots and off its highest, at one price a level. A plot
 * with no building price takes none.
 */
export function evenBuildings<State extends DeedState>(ladderOf: (state: State) => Ladder): Buildings<State> {
  return {
    next(state, seat, plot) {
      const { index: cell, buildingPrice: sum } = plot
      const { level } = deedAt(state, cell)
      const ladder = ladderOf(state)
      const rung = ladder.levels[level]
      if (!rung || sum === undefined || cashOf(state, seat) < sum || !inCompleteGroup(state, plot))
        return undefined
      if (plot.siblings.some((other) => deedAt(state, other).level < level)) return undefined
      if (!isSupplied(ladder, state, level, level + 1)) return undefined
      return buildChoice({ seat, cell, piece: rung.piece, level: level + 1, sum })
    },

    sale(state, seat, plot) {
      const { index: cell, buildingPrice = 0 } = plot
      const { level: from } = deedAt(state, cell)
      if (from === 0) return undefined
      const ladder = ladderOf(state)
      const rung = ladder.levels[from - 1]
      if (!rung || plot.siblings.some((other) => deedAt(state, other).level > from)) return undefined
      // Levels whose pieces the bank cannot supply are sold too.
      let level = from - 1
      while (!isSupplied(ladder, state, from, level)) level--
      const sum = halfDown(buildingPrice) * (from - level)
      return sellBuildingChoice({ seat, cell, piece: rung.piece, level, sum })
    },

    value: (state, { index, buildingPrice = 0 }) => buildingPrice * deedAt(state, index).level,
    resale: (state, { index, buildingPrice = 0 }) => halfDown(buildingPrice) * deedAt(state, index).level,
  }
}
