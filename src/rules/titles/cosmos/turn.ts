import type { Seat } from '../../engine/state.js'
import type { Handlers } from '../../engine/rule-context.js'
import { debtSteps } from '../../mechanics/debt/settling.js'
import { rollChoice, throwDie, turnPrompt } from '../../mechanics/rolling.js'
import { advance } from '../../mechanics/track.js'
import { deedGoods, type Goods } from '../../mechanics/trade/goods.js'
import { withTrading } from '../../mechanics/trade/trading.js'
import { insolvency, loanSteps } from './bankruptcy.js'
import { casinoSteps } from './casino.js'
import { sales } from './estate.js'
import { insuranceSteps } from './insurance.js'
import { land } from './landing.js'
import { planetSteps } from './planets.js'
import {
  allPlanets,
  type CosmosChoice,
  type CosmosContext,
  type CosmosState,
  type CosmosStep,
} from './state.js'
import { track } from './track.js'

export const goods: Goods<CosmosState>[] = [deedGoods(allPlanets)]

function rollAndMove(context: CosmosContext, seat: Seat): void {
  advance(context, track, seat, throwDie(context, seat))
  context.next({ step: 'solvency', seat })
}

export const steps: Handlers<CosmosState, CosmosStep, CosmosStep> = {
  turn: {
    ask(state, { seat }) {
      const roll: CosmosChoice = rollChoice((context) => rollAndMove(context, seat))
      return withTrading(goods, state, {
        seat,
        kind: 'turn',
        prompt: turnPrompt,
        actions: [roll, ...sales(state, seat)],
      })
    },
  },
  land,
  ...planetSteps,
  ...casinoSteps,
  ...insuranceSteps,
  ...loanSteps,
  ...debtSteps(insolvency),
}
