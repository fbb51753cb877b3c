import { deedReturned } from '../../mechanics/deeds/events.js'
import { landOnPlot } from '../../mechanics/deeds/purchase.js'
import { missTurns } from '../../mechanics/missed-turns.js'
import { type Landing, positionOf } from '../../mechanics/track.js'
import { draw } from './cards.js'
import { freightOn } from './estate.js'
import { visitMindSwap } from './mind-swap.js'
import { cellAt, type EmpireContext } from './state.js'

const ZONE_DRAWS = 3
const TURNS_IN_ANABIOSIS = 3

export function land(context: EmpireContext, { seat }: Landing): void {
  const cell = cellAt(context.state, positionOf(context.state, seat))
  switch (cell.kind) {
    case 'planet':
    case 'base':
    case 'tower':
      return landOnPlot(context, seat, cell, () => freightOn(context, seat, cell))
    case 'xFactor':
    case 'contact':
      return draw(context, seat, cell.kind)
    case 'zone':
      for (let draws = 0; draws < ZONE_DRAWS; draws++) context.next({ step: 'drawInZone', seat })
      return
    case 'anabiosis':
      return missTurns(context, seat, TURNS_IN_ANABIOSIS)
    case 'chronoclasm':
      return forfeitMortgaged(context)
    case 'mindSwap':
      return visitMindSwap(context, seat)
    case 'sector':
      return context.next({ step: 'leaveSubspace', seat })
    // Landing on these cells does nothing: their effect is part of the roll that reaches or leaves them.
    case 'collapse':
    case 'spaceport':
    case 'nullTransition':
    case 'antiworld':
      return
  }
}

function forfeitMortgaged(context: EmpireContext): void {
  context.state.deeds.forEach(({ owner, mortgaged }, cell) => {
    if (mortgaged && owner !== null) context.emit(deedReturned, { seat: owner, cell })
  })
}
