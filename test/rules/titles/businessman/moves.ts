import { deckOf } from '../../../../src/rules/engine/components.js'
import { businessman } from '../../../../src/rules/titles/businessman/index.js'
import { does, given, rolls } from '../../../support/scenario.js'

/** Shares or prices, in colour order. */
export const colours = (yellow, red, turquoise, white) => ({ yellow, red, turquoise, white })
export const NO_SHARES = colours(0, 0, 0, 0)

/** `given`, with `prices`, and with `holds`: an exchange card to put in seat 0's hand. */
export function game({ prices = undefined, holds = undefined, ...setting } = {}) {
  return given(businessman, setting).with((state) => {
    Object.assign(state.prices, prices)
    if (holds) swapIntoHand(state, holds)
  })
}

function swapIntoHand({ players, decks }, card) {
  const { hand } = players[0]
  const source = [...players.map((player) => player.hand), decks[deckOf(card)]].find((cards) =>
    cards.includes(card),
  )
  if (source === hand) return
  const at = hand.findIndex((each) => deckOf(each) === deckOf(card))
  source[source.indexOf(card)] = hand[at]
  hand[at] = card
}

/** Seat 0 has just rolled 1 and 1 onto this cell. */
export function landed(cell, { lots = [], ...setting } = {}) {
  const position = cell < 2 ? cell + 38 : cell === 40 || cell === 41 ? cell + 14 : cell - 2
  return game({ position, ...setting }).when(does('roll', { dice: [1, 1], lots }))
}

/** Seat 0 has just drawn this card, on cell 7 or 4. */
export const drew = (card, setting = {}) =>
  landed(deckOf(card) === 'surprise' ? 7 : 4, { top: [card], ...setting })

export const atExchange = (setting = {}) => landed(10, setting)

/** Seat 0 has just played this exchange card. `falls` orders the other colours for a +10. */
export const played = (card, setting = {}, falls = '') =>
  atExchange({ holds: card, ...setting }).when(does('playCard', { target: card + falls }))

export const buysShares = (target, amount) => does('buyShares', { target, amount })
export const sellsShares = (target, amount) => does('sellShares', { target, amount })
export const chooses = (target) => does('chooseColour', { target })
export const crosses = (cell) => does('cross', { cell })
export const builds = (cell) => does('build', { cell })
export const leaves = does('leave')
export const declines = does('decline')
export const entersAt = (sector, ...dice) => does('enterRoulette', { target: `sector-${sector}`, dice })
export const spins = (...dice) => does('spin', { dice })

/** A whole turn of the seat that is due, in which nothing is decided: it goes from 31 to Profit. */
export function idles(scenario) {
  const { seat } = scenario.question()
  scenario.with((state) => (state.players[seat].position = 31))
  return rolls(1, 1)(scenario)
}
