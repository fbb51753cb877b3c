import type { Action } from '../../../engine/action.js'
import type { Observation } from '../../../engine/observation.js'
import { type CellIndex, required, type Money, type Seat } from '../../../engine/state.js'
import { bestAction } from '../../../mechanics/bots/answers.js'
import { Portfolio } from '../../../mechanics/bots/portfolio.js'
import { CELL_COUNT } from '../board.js'
import type { CosmosCell } from '../cells.js'
import { editionFor } from '../edition.js'
import type { CosmosOptions } from '../state.js'
import type { CosmosView } from '../view.js'

export type CosmosObservation = Observation<CosmosOptions, CosmosView>

export function portfolioOf(observation: CosmosObservation): Portfolio {
  return new Portfolio(observation, editionFor(observation.options).planets)
}

const FACES = 6
/** Few policies outlast two laps. */
const CELLS_AHEAD = 2 * CELL_COUNT

interface Stop {
  readonly cell: CosmosCell
  readonly chance: number
}

/** The chance of stopping on each cell ahead while a policy bought here lasts. Cards are left out. */
function stopsUnderPolicy(from: CellIndex, options: CosmosOptions): Stop[] {
  const { cells } = editionFor(options)
  const stops: Stop[] = []
  const goingOn = [1]
  for (let distance = 1; distance <= CELLS_AHEAD; distance++) {
    const cell = required(cells[(from + distance) % CELL_COUNT], 'cell')
    if (cell.kind === 'agency' && options.insuranceEnds === 'passing') break
    const chance = goingOn.slice(-FACES).reduce((sum, each) => sum + each, 0) / FACES
    stops.push({ cell, chance })
    goingOn.push(cell.kind === 'agency' ? 0 : chance)
  }
  return stops
}

function expectedLoss(stops: readonly Stop[], cash: Money): Money {
  return stops.reduce((sum, { cell, chance }) => {
    if (cell.kind === 'pirates') return sum + chance * cash
    return cell.kind === 'blackHole' || cell.kind === 'police' ? sum - chance * cell.amount : sum
  }, 0)
}

/** The policy that is expected to save the most over its premium, or none. */
export function insureByOdds(
  { decision, seats, options }: CosmosObservation,
  reserve: Money,
): Action | undefined {
  const { cash, position } = required(seats[decision.seat], 'seat')
  const stops = stopsUnderPolicy(position, options)
  return bestAction(decision, ({ kind, target, cashDelta = 0 }) => {
    if (kind !== 'insure') return 0
    if (cash + cashDelta < reserve) return -Infinity
    return expectedLoss(stops, cash + cashDelta) * (target === 'full' ? 1 : 0.5) + cashDelta
  })
}

/** The share of its cash that a seat can expect to lose to the Pirates, once they are a roll away. */
export function cashAtRisk(
  { seats, view, options }: Omit<CosmosObservation, 'decision'>,
  seat: Seat,
): number {
  const { cells } = editionFor(options)
  const distance = cells.findIndex(({ kind }) => kind === 'pirates') - required(seats[seat], 'seat').position
  const { policy } = required(view.players[seat], 'player')
  if (distance < 1 || distance > FACES || policy === 'full') return 0
  const chance = (1 + 1 / FACES) ** (distance - 1) / FACES
  return policy === 'half' ? chance / 2 : chance
}
