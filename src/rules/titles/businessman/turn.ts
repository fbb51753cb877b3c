import type { Seat } from '../../engine/state.js'
import { debtSteps } from '../../mechanics/debt/settling.js'
import { inEmptyGroup } from '../../mechanics/deeds/deeds.js'
import { estateChoices } from '../../mechanics/deeds/estate.js'
import { purchaseStep } from '../../mechanics/deeds/purchase.js'
import { rollChoice, throwPair, turnPrompt } from '../../mechanics/rolling.js'
import { advance } from '../../mechanics/track.js'
import { deedGoods } from '../../mechanics/trade/goods.js'
import { withTrading } from '../../mechanics/trade/trading.js'
import { crossingSteps } from './crossing.js'
import { turnoverRecorded } from './drawing.js'
import { estate, insolvency } from './estate.js'
import { land } from './landing.js'
import { colourSteps } from './market/choosing.js'
import { visitSteps } from './market/visit.js'
import { rouletteSteps } from './roulette/play.js'
import type {
  BusinessmanChoice,
  BusinessmanState,
  BusinessmanStep,
  BusinessmanContext,
  HandlersOf,
} from './state.js'
import { track } from './track.js'

const DOUBLE_THREE = 6

export const goods = [deedGoods(estate.plots, inEmptyGroup)]

function rollAndMove(context: BusinessmanContext, seat: Seat): void {
  const { total, double } = throwPair(context, seat)
  advance(context, track, seat, total)
  if (double && total === DOUBLE_THREE) context.next({ step: 'visitExchange', seat })
}

function dealings(state: BusinessmanState, seat: Seat): BusinessmanChoice[] {
  return estateChoices(estate, state, seat, 'build')
}

export const steps: HandlersOf<BusinessmanStep> = {
  turn: {
    ask(state, { seat }) {
      const roll: BusinessmanChoice = rollChoice((context) => rollAndMove(context, seat))
      const actions = [roll, ...dealings(state, seat)]
      return withTrading(goods, state, { seat, kind: 'turn', prompt: turnPrompt, actions })
    },
  },
  land,
  purchase: purchaseStep<BusinessmanState, BusinessmanStep>({
    plots: estate.plots,
    asides: dealings,
    afterBuying: (context, seat, { price }) => context.emit(turnoverRecorded, { seat, price }),
  }),
  ...debtSteps(insolvency),
  ...visitSteps,
  ...colourSteps,
  ...crossingSteps,
  ...rouletteSteps,
}
