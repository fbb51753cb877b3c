import { empire } from '../../../../src/rules/titles/empire/index.js'
import { given, rolls } from '../../../support/scenario.js'

/** A game in which seat 0 has made its opening launch. With two seats, each has 3,000. */
export const inFlight = (description = {}) => given(empire, { launched: true, ...description })

/** Seat 0 has just rolled 1 and 2 to reach a cell of the outer ring. `dice` are any that the cell throws. */
export const landedOn = (cell, description = {}, ...dice) =>
  inFlight({ position: cell - 3, ...description }).when(rolls(1, 2, ...dice))

/** Seat 0 has just drawn this X-Factor or Contact card. */
export const drew = (card, description = {}) =>
  landedOn(card.startsWith('contact') ? 21 : 17, { top: [card], ...description })

/** Three Zone cards that begin with these. The ones added neither move a token nor pay. */
export function zoneCards(...names) {
  const quiet = ['sabotage', 'acceleration', 'inertioid'].filter((name) => !names.includes(name))
  return [...names, ...quiet].slice(0, 3).map((name) => `zone.${name}`)
}

/** Seat 0 has just landed on the Zone, and drawn these cards first. */
export const inZone = (names, description = {}) => landedOn(28, { top: zoneCards(...names), ...description })

export const cardsDrawn = ({ events }) =>
  events.filter(({ type }) => type === 'cardDrawn').map(({ card }) => card)
