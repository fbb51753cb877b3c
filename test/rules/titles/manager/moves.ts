import { does, rolls, stack } from '../../../support/scenario.js'

/** A roll of 1 and 2 from three cells before this one. It crosses Start only on the way to cells 0 to 2. */
export const landsOn = (cell) => (game) => {
  game.state.players[game.question().seat].position = (cell + 37) % 40
  return rolls(1, 2)(game)
}

/** A turn in which nothing happens: the token ends on Rest. */
export const rests = landsOn(20)

/** Lands on a cell of the card's deck, with that card on top. */
export const draws =
  (card, cell = card.startsWith('surprise') ? 15 : 18) =>
  (game) => {
    stack(game.state, [card])
    return landsOn(cell)(game)
  }

export const declines = does('decline')
export const accepts = (seat) => does('accept', { seat })
export const refuses = (seat) => does('refuse', { seat })
export const builds = (cell) => does('build', { cell })
export const sells = (cell) => does('sellBuilding', { cell })
export const mortgages = (cell) => does('mortgage', { cell })
export const redeems = (cell) => does('redeem', { cell })
export const times = (count, ...moves) => Array(count).fill(moves).flat()

/** The payments of the last `when`, each as `[from, to, amount]`. */
export const payments = (game) =>
  game.events.filter(({ type }) => type === 'paid').map(({ from, to, amount }) => [from, to, amount])

/** What the bank has left: `{ branch, enterprise }`. */
export const stock = (game) => Object.fromEntries(game.view().stock.map(({ piece, count }) => [piece, count]))
