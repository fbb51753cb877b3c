import { cosmos } from '../../../../src/rules/titles/cosmos/index.js'
import { given, rolls } from '../../../support/scenario.js'

/** Seat 0 has just rolled a one onto this cell. `dice` are those that the cell throws. */
export function landed(cell, { dice = [], ...setup } = {}) {
  return given(cosmos, { position: cell - 1, ...setup }).when(rolls(1, ...dice))
}

/** Seat 0 has just drawn this card: by default on the Fortune at 12, or the Astrologer at 10. */
export function drew(card, { on = card.startsWith('fortune') ? 12 : 10, top = [], ...setup } = {}) {
  return landed(on, { top: [card, ...top], ...setup })
}

/** Like `landed`, on a planet with a B token. */
export function landedOnBankPlanet(cell, setup = {}) {
  return given(cosmos, { position: cell - 1, ...setup })
    .with((state) => state.bankPlanets.push(cell))
    .when(rolls(1))
}

/** A borrower who has this many laps left to repay. */
export function borrower(lapsLeft) {
  return { hasBorrowed: true, loan: { owed: 1_200, dueLap: lapsLeft } }
}
