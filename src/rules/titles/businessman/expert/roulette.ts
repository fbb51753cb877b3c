import type { Action } from '../../../engine/action.js'
import { ifListed } from '../../../engine/observation.js'
import { type Money, required } from '../../../engine/state.js'
import { bestOf } from '../../../mechanics/bots/answers.js'
import { TWO_DICE } from '../../../mechanics/bots/expert/odds.js'
import { editionFor } from '../edition.js'
import { MAX_SPINS, type Sector, sectorAfter } from '../roulette/wheel.js'
import { wheelOf } from '../state.js'
import type { BusinessmanObservation } from '../strategy/limits.js'

/** The expert plays once its net worth would bear this many of the worst spins. */
const LOSSES_TO_BEAR = 3

const tables = new WeakMap<readonly Sector[], Money[][]>()

/** By spins left and by sector: what spinning on is worth to a player who then stops at the right Exits. */
function spinValues(wheel: readonly Sector[]): Money[][] {
  const known = tables.get(wheel)
  if (known) return known
  const table = [wheel.map(() => 0)]
  for (let spins = 1; spins <= MAX_SPINS.abroad; spins++) {
    const later = required(table[spins - 1], 'spins')
    const reached = wheel.map(({ amount, mark }, sector) => {
      const more = mark === 'arrow' ? 0 : (later[sector] ?? 0)
      return amount + (mark === 'exit' ? Math.max(0, more) : more)
    })
    table.push(
      wheel.map((_, from) =>
        TWO_DICE.reduce(
          (sum, [thrown, chance]) => sum + chance * (reached[sectorAfter(wheel, from, thrown)] ?? 0),
          0,
        ),
      ),
    )
  }
  tables.set(wheel, table)
  return table
}

/** The best Entry for a play of so many spins, and what the play is worth from it. */
export function bestEntry(wheel: readonly Sector[], spins: number): { sector: number; worth: Money } {
  const entries = wheel.flatMap(({ mark }, sector) =>
    mark === 'entry' ? [{ sector, worth: spinValues(wheel)[spins]?.[sector] ?? 0 }] : [],
  )
  return required(
    bestOf(entries, ({ worth }) => worth),
    'entry',
  )
}

/** Enters the roulette, or spins on from an Exit, if that pays and a loss can be borne. */
export function gamble({ decision, seats, view, options }: BusinessmanObservation): Action | undefined {
  const wheel = wheelOf(options)
  const { netWorth, position } = required(seats[decision.seat], 'seat')
  if (netWorth + LOSSES_TO_BEAR * Math.min(...wheel.map(({ amount }) => amount)) < 0) return undefined
  if (view.roulette)
    return (spinValues(wheel)[view.roulette.spinsLeft]?.[view.roulette.sector] ?? 0) > 0
      ? ifListed(decision, 'spin')
      : undefined
  const { sector, worth } = bestEntry(
    wheel,
    MAX_SPINS[editionFor(options).cells[position]?.kind === 'hotel' ? 'hotel' : 'abroad'],
  )
  return worth > 0 ? ifListed(decision, 'enterRoulette', `sector-${sector}`) : undefined
}
