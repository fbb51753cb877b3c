import { playerAt, type Seat } from '../../engine/state.js'
import type { Handlers } from '../../engine/rule-context.js'
import { rollChoice, throwDie, turnPrompt } from '../../mechanics/rolling.js'
import { advance, completeLap, ring, type Track } from '../../mechanics/track.js'
import { withSideActions } from './side-actions.js'
import { shortfallStep } from './bills.js'
import { businessDeckStep, expansionStep } from './businesses.js'
import { kindAt, OUTER_START, printedCells } from './data/board.js'
import { deputiesStep } from './deputies.js'
import { isRich, moveUpIfDue, qualifies } from './goals.js'
import { settleMonth } from './household.js'
import { land } from './landing.js'
import { marketOfferStep } from './offers.js'
import { opportunityStep } from './opportunities.js'
import { payOffStep } from './pay-off.js'
import { chooseSexStep } from './set-up.js'
import type { RatRaceChoice, RatRaceContext, RatRaceState, RatRaceStep } from './state.js'
import { whimStep } from './whims.js'

/**
 * A Payday and a finished lap are scheduled as steps: a Payday may wait for a sale, or eliminate the player before
 * the lap counts.
 */
const entering: Track<RatRaceState, RatRaceStep>['entering'] = (context, seat, cell) => {
  const kind = kindAt(cell)
  if (kind === 'payday' || kind === 'profit') context.next({ step: 'payday', seat })
  if (kind === 'start') context.next({ step: 'lap', seat })
}

const inner = { ...ring(OUTER_START), entering }
const outer = { ...ring(printedCells.length - OUTER_START, OUTER_START), entering }

function rollAndMove(context: RatRaceContext, seat: Seat): void {
  const track = isRich(playerAt(context.state, seat)) ? outer : inner
  advance<RatRaceState, RatRaceStep>(context, track, seat, throwDie(context, seat))
  context.next({ step: 'endTurn', seat })
}

export const steps: Handlers<RatRaceState, RatRaceStep, RatRaceStep> = {
  chooseSex: chooseSexStep,
  turn: {
    ask(state, { seat }) {
      const player = playerAt(state, seat)
      if (qualifies(state, player)) return []
      const roll: RatRaceChoice = rollChoice((context) => rollAndMove(context, seat))
      return [withSideActions(state, player, { kind: 'turn', prompt: turnPrompt, actions: [roll] })]
    },
    otherwise(context, step) {
      moveUpIfDue(context, step.seat)
      context.next(step)
    },
  },
  payday: (context, { seat }) => settleMonth(context, playerAt(context.state, seat)),
  lap: (context, { seat }) => completeLap(context, seat),
  land,
  businessDeck: businessDeckStep,
  opportunity: opportunityStep,
  expansion: expansionStep,
  marketOffer: marketOfferStep,
  payOff: payOffStep,
  shortfall: shortfallStep,
  deputies: deputiesStep,
  whim: whimStep,
  endTurn: (context, { seat }) => moveUpIfDue(context, seat),
}
