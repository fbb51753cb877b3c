import { deedReturned } from '../../mechanics/deeds/events.js'
import { landOnPlot } from '../../mechanics/deeds/purchase.js'
import { missTurns } from '../../mechanics/missed-turns.js'
import { type Landing, positionOf } from '../../mechanics/track.js'
import { cellAt } from './board.js'
import { draw } from './cards.js'
import { freightOn } from './estate.js'
import { visitMindSwap } from './mind-swap.js'
import type { EmpireTable } from './state.js'

const ZONE_DRAWS = 3
const TURNS_IN_ANABIOSIS = 3

export function land(table: EmpireTable, { seat }: Landing): void {
  const cell = cellAt(positionOf(table.state, seat))
  switch (cell.kind) {
    case 'planet':
    case 'base':
    case 'tower':
      return landOnPlot(table, seat, cell, () => freightOn(table, seat, cell))
    case 'xFactor':
    case 'contact':
      return draw(table, seat, cell.kind)
    case 'zone':
      for (let draws = 0; draws < ZONE_DRAWS; draws++) table.next({ step: 'drawInZone', seat })
      return
    case 'anabiosis':
      return missTurns(table, seat, TURNS_IN_ANABIOSIS)
    case 'chronoclasm':
      return forfeitMortgaged(table)
    case 'mindSwap':
      return visitMindSwap(table, seat)
    case 'sector':
      return table.next({ step: 'leaveSubspace', seat })
    // Landing on these cells does nothing: their effect is part of the roll that reaches or leaves them.
    case 'collapse':
    case 'spaceport':
    case 'nullTransition':
    case 'antiworld':
      return
  }
}

function forfeitMortgaged(table: EmpireTable): void {
  table.state.deeds.forEach(({ owner, mortgaged }, cell) => {
    if (mortgaged && owner !== null) table.emit(deedReturned, { seat: owner, cell })
  })
}
